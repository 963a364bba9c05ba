"""The kernel has rules of its own, which must be the Python ones."""

from random import Random

import pytest
from msgspec.structs import replace

from kinghall.games.guandan.bot.native import Thinker, known_cards
from kinghall.games.guandan.choices import choices, spell, take
from kinghall.games.guandan.plays import wild_of
from kinghall.games.guandan.view import Options
from kinghall.games.registry import GAMES
from kinghall.games.rules import Step
from kinghall.games.two_decks import without
from tests.games.playouts import play_at_random, shuffled

GAME = GAMES["guandan"]
EVERY_START = pytest.mark.parametrize(
    ("climb", "out"), [(False, ""), (True, ""), (True, "02"), (True, "301"), (True, "013")]
)


def hands(climb, out, number):
    random = Random(f"{climb} {out}")
    for _ in range(number):
        carry = {"levels": "".join(random.choices("23456789TJQKA", k=2)), "out": out} if out else {}
        setup = replace(shuffled(GAME, Options(climb), 4, random), carry=carry)
        yield [turn for turn in play_at_random(GAME, setup, random) if not turn.before.awaited_dues]


def shape(play, cards, level):
    """Suits matter only in a straight flush."""
    named = (card if play.kind == "flush" or card == wild_of(level) else card[0] for card in cards)
    return play, tuple(sorted(named))


@EVERY_START
def test_it_finds_the_plays_that_python_does_and_ends_the_hand_alike(climb, out):
    for turns in hands(climb, out, 6):
        for turn in turns:
            hand, held, level = turn.before, turn.before.held[turn.seat], turn.before.level
            thinker = Thinker(GAME.rules.view(hand, turn.seat))
            found, expected = thinker.legal_plays(), choices(held, hand.to_beat, level, thrifty=True)
            assert {shape(laid.play, laid.cards, level) for laid in found} == {
                shape(one.play, take(held, one.names, level), level) for one in expected
            }
            for laid in found:
                assert isinstance(GAME.rules.apply(hand, turn.seat, spell(laid.cards, laid.play)), Step)
            assert thinker.final_steps() == 0
        end = turns[-1].step.state
        steps = next(line for line in GAME.rules.result(end).breakdown if line.code == "steps").value
        assert Thinker(GAME.rules.view(end, 0)).final_steps() == (-steps if end.out[0] % 2 else steps)


@pytest.mark.parametrize("out", ["02", "301"])
def test_the_cards_that_a_tribute_shows_are_where_it_is_sure_they_are(out):
    shown = 0
    for turns in hands(True, out, 6):
        for turn in turns:
            known = known_cards(GAME.rules.view(turn.before, turn.seat))
            for held, cards in zip(turn.before.held, known, strict=True):
                assert len(without(held, cards)) == len(held) - len(cards)
            shown += sum(map(bool, known)) > 1
    assert shown


@EVERY_START
def test_it_never_bombs_its_partner_but_to_go_out(climb, out):
    tempted = 0
    for turns in hands(climb, out, 3):
        for turn in turns:
            hand = turn.before
            if hand.standing and hand.standing.seat == (turn.seat + 2) % 4:
                thinker = Thinker(GAME.rules.view(hand, turn.seat))
                tempted += any(laid.play.blast for laid in thinker.legal_plays())
                laid = thinker.choose(0, 0)
                assert len(laid.cards) in (0, hand.counts[turn.seat]) or not laid.play.blast
    assert tempted
