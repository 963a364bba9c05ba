"""What the bots do in positions with one right answer. Their strength is measured by `kinghall arena`."""

from random import Random

import pytest
from msgspec.structs import replace

from kinghall.games.shengji.bot.native import foresee
from kinghall.games.shengji.bot.sight import Sight
from kinghall.games.shengji.order import points
from kinghall.games.shengji.score import attacks, total
from kinghall.games.shengji.view import Options, Played, Taken
from kinghall.games.two_decks import CARDS, without
from tests.games.playouts import play, shuffled
from tests.games.shengji.hands import GAME, PASSES, after, dealing, ending, trick

LEVELS = ["novice", "adept", "master"]


def late(*held, **more):
    """As `ending`, with every other card played already, and no seat seen to be void."""
    hand = ending(*held, **more)
    gone = without(CARDS, (*hand.bottom, *(card for cards in hand.held for card in cards)))
    suits = [cards for suit in "shcdt" if (cards := hand.order.in_suit(gone, suit))]
    plays = [Played(seat, cards[seat::4]) for cards in suits for seat in range(4)]
    return replace(hand, plays=tuple(plays), tricks=(Taken(1, 40), *[Taken(0, 0)] * (len(suits) - 1)))


def choice(hand, level):
    return GAME.bot(GAME.rules.view(hand, hand.on_turn), level, Random(0))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("second", "given"), [("Ah", "Th"), ("4h", "3h")])
def test_the_last_seat_feeds_a_partner_and_starves_a_rival(level, second, given):
    hand = late("Qh R", f"{second} 3c", "6h 4c", "Th 3h")
    assert choice(trick(hand, "Qh", second, "6h"), level) == f"play {given}"


def test_the_adept_leads_a_card_that_counting_shows_to_be_the_highest_left():
    assert choice(late("Qh Qc 3s", "3h Kc 4s", "4h 3c 6s", "6h 4c 7s"), "adept") == "play Qh"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_dealer_keeps_its_best_trump_to_guard_a_rich_kitty(level):
    hand = late("R 3c", "B 4c", "3h 6c", "4h 7c", bottom="Kd Kd Td Td 5d 5d 3d 3d")
    assert choice(hand, level) == "play 3c"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_dealer_with_few_trumps_buries_no_trump_and_few_points(level):
    held = "2s 3s 4s 6s 3h 4h 6h 7h 8h Kh Th 3c 4c 6c 7c 8c Kc Tc 3d 4d 6d 7d 8d Kd Td"
    hand = after(dealing(held, kitty="9h 9c 9d Jh Jc Jd Qh Qc"), "0 bid 2s", *PASSES)
    buried = choice(hand, level).split()[1:]
    assert not hand.order.in_suit(buried, "t")
    assert points(buried) <= 20


def test_the_kernel_scores_the_last_play_as_the_rules_do():
    """By then every unseen card is in the kitty, so there is nothing to guess."""
    random, dug_up = Random(0), 0
    for _ in range(40):
        setup = shuffled(GAME, Options(), 4, random)
        *_, last = play(
            GAME, setup, lambda hand, seat: GAME.bot(GAME.rules.view(hand, seat), "adept", random), random
        )
        sight = Sight(GAME.rules.view(last.before, last.seat))
        [outlook] = foresee(sight, [sight.hand], 1, 0)
        sign = 1 if attacks(last.before, last.seat) else -1
        assert sign * outlook.points == total(last.step.state)
        assert (
            outlook.bases == GAME.rules.result(replace(last.step.state, base=1, stacks=None)).net[last.seat]
        )
        dug_up += attacks(last.before, last.step.state.tricks[-1].seat)
    assert dug_up >= 5
