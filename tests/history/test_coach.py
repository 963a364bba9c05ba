import pytest

from kinghall.history import coach
from kinghall.history.replays import Decisions
from tests.games.doudizhu.hands import GAME, dealt, holding, late_view


def review(*made):
    decisions = tuple((step, late_view(hand, 0), action) for step, (hand, action) in enumerate(made))
    return coach.review(Decisions("doudizhu", "h", decisions)).remarks


def test_only_the_three_costliest_decisions_are_marked():
    thrown = [
        (holding("3R", "K", "4", bids=bids), "play 3")
        for bids in (["0 bid 3"], ["0 bid 1", "1 pass", "2 pass"])
    ]
    remarks = review(thrown[1], thrown[0], (holding("3R", "K", "4"), "play R"), thrown[0], thrown[0])
    assert [(remark.cost, remark.marked) for remark in remarks] == [
        (6, False), (18, True), (0, False), (18, True), (18, True),
    ]  # fmt: skip


def test_a_sound_decision_is_not_marked_and_a_review_repeats_itself():
    sound = holding("3456789QQ", "4TTJKA", "55KA2"), "play 3456789"
    assert review(sound) == review(sound)
    assert not review(sound)[0].marked


@pytest.mark.parametrize(
    ("rules", "before", "told"),
    [
        ({}, [], "no_call"),
        ({}, ["bid 1"], "no_call"),
        ({"bidding": "grab"}, ["pass"], "no_call"),
        ({"bidding": "grab"}, ["call"], "no_grab"),
        ({"doubling": True}, ["bid 3"], "no_double"),
        ({}, ["bid 3", "play 3s"], "pass"),
    ],
)
def test_a_pass_is_named_for_what_it_declines(rules, before, told):
    hand = dealt(**rules)
    for action in before:
        hand = GAME.rules.apply(hand, GAME.rules.prompts(hand)[0].seat, action).state
    assert GAME.retell(GAME.rules.view(hand, 1), "pass") == told


def test_the_coach_says_that_a_seat_did_not_call():
    [remark] = coach.review(Decisions("doudizhu", "h", ((0, GAME.rules.view(dealt(), 0), "pass"),))).remarks
    assert remark.taken.action == "no_call"
