from random import Random

import pytest
from msgspec.structs import replace

from kinghall.games.guandan.view import Laid, Options
from kinghall.games.registry import GAMES
from kinghall.games.rules import Setup
from kinghall.games.two_decks import CARDS, without

GAME = GAMES["guandan"]


def ending(*hands, then=()):
    """At level 2, with seat 0 to lead. All the other cards have been played, in no legal order."""
    held = tuple(tuple(hand.split()) for hand in hands)
    gone, plays = list(without(CARDS, sum(held, ()))), []
    owed = [27 - len(cards) for cards in held]
    owed[0] -= 1  # for its last, which wins the lead
    while any(owed):
        for seat in range(4):
            plays.append(Laid(seat, (gone.pop(),), "single", "3") if owed[seat] else Laid(seat))
            owed[seat] = max(0, owed[seat] - 1)
    plays += [Laid(0, tuple(gone), "single", "R"), Laid(1), Laid(2), Laid(3)]
    hand = GAME.rules.start(Setup(options=Options(climb=True), seats=4, deck=CARDS))
    hand = replace(hand, held=held, plays=tuple(plays))
    for action in then:
        hand = GAME.rules.apply(hand, hand.on_turn, action).state
    return GAME.rules.view(hand, hand.on_turn)


def master(view):
    return GAME.retell(view, GAME.bot(view, "master", Random(0)))


def test_it_leads_a_low_single_to_a_partner_with_one_card():
    view = ending("3s 4s 4c 6s 6c", "5s 5c Qd Qs", "Ad", "7s 7c Kd Ks")
    assert master(view) == "play 3s"


def test_it_leads_no_single_to_a_rival_with_one_card():
    view = ending("3s 9s 9c", "Kd", "Qs Qc Td Ts", "Js Jc Ad As")
    assert master(view) == "play 9s 9c"


def test_it_does_not_bomb_its_partner():
    view = ending("As Ac 3d", "4s 6c 7d", "9s 9h 9c 9d 5s 8c", "4c 5d Ts", then=("play AA", "pass"))
    assert master(view) == "pass"


def test_the_coach_faults_a_lead_that_throws_away_a_sure_win():
    view = ending("3s R", "Kd", "4s 5c 6d", "Ad")
    appraisal = GAME.appraise(view, "play 3s = single 3", Random(0))
    assert appraisal.best.action == "play R = single R"
    assert appraisal.best.chance == 1
    assert appraisal.best.gain > appraisal.taken.gain + 1


def test_the_coach_finds_no_fault_in_another_suit():
    view = ending("4s", "Ks Kc", "5s", "3d 6c 7d", then=("play 4",))
    for card in ("Ks", "Kc"):
        appraisal = GAME.appraise(view, f"play {card} = single K", Random(0))
        assert appraisal.best == appraisal.taken


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("play 3s 3c = pair 3", "play 3s 3c"),
        ("play 3s 3c 9s 9d 2h = full_house 3", "play 3s 3c 9s 9d 2h = full_house 3"),
        ("pass", "pass"),
    ],
)
def test_the_coach_says_what_cards_were_declared_as_only_if_they_read_in_several_ways(action, told):
    assert GAME.retell(ending("3s", "4s", "5s", "6s"), action) == told
