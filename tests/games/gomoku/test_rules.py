"""The rules page, one game at a time."""

from itertools import chain, zip_longest
from random import Random

import pytest

from kinghall.games.boardgame.view import Outcome
from kinghall.games.gomoku.board import named
from kinghall.games.records import referee
from kinghall.games.rules import MalformedError, Refusal
from tests.games.gomoku import peer
from tests.games.gomoku.hands import GAME, by_turns, play, without_a_five


@pytest.mark.parametrize("row", ["a8 b8 c8 d8 e8", "o11 o12 o13 o14 o15", "k1 l2 m3 n4 o5", "e1 d2 c3 b4 a5"])
@pytest.mark.parametrize("rule", ["freestyle", "renju"])
def test_five_in_a_row_wins_along_any_line(row, rule):
    *four, last = row.split()
    hand = play(f"{by_turns(' '.join(four))} {last}", rule=rule)
    assert (hand.outcome, set(named(hand.five))) == (Outcome(0, "five"), set(row.split()))
    assert GAME.rules.result(hand).net == (5, -5)


def test_a_row_does_not_go_round_the_edge():
    assert play(by_turns("m8 n8 o8 a9") + " b9").outcome is None


def test_six_in_a_row_wins_for_everyone_but_black_under_renju():
    six = "c8 d8 e8 g8 h8"
    assert play(by_turns(six) + " f8").outcome == Outcome(0, "five")
    assert play(by_turns(six) + " f8", rule="renju") == Refusal("overline")
    assert play(by_turns("", six) + " m4 f8", rule="renju").outcome == Outcome(1, "five")


@pytest.mark.parametrize(
    ("black", "white", "foul"),
    [
        ("f8 g8 h9 h10", "", "double_three"),
        ("e8 g8 h10 h11", "", "double_three"),  # both have a gap
        ("f8 g8 h9 h10", "e8", None),  # one is closed
        ("f8 g8 h9 h10", "d8 j8", None),  # one has no room for a straight four
        ("f8 g8 h9 h10 c8 k8", "", None),  # either of one's fours would run into an overline
        ("e8 f8 g8 h9 h10", "", None),  # 四三 is how black wins
        ("e8 f8 g8 h9 h10 h11", "d8 h12", "double_four"),
        ("e8 g8 i8 k8", "", "double_four"),  # on one line
        ("d8 e8 g8 j8 k8", "", "double_four"),
        ("e8 f8 g8 h9 h10 i9 j10", "d8", "double_three"),  # a four does not excuse it
        ("d8 e8 f8 g8 h9 h10 i9 j10", "", None),  # but a five does
        ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", None),  # and excuses an overline
    ],
)
def test_what_is_forbidden_at_h8(black, white, foul):
    before = play(by_turns(black, white), rule="renju")
    assert ("h8" in GAME.rules.view(before, None).forbidden) == bool(foul)
    step = GAME.rules.apply(before, 0, "move h8")
    assert (step.code if isinstance(step, Refusal) else None) == foul


def test_a_three_is_none_if_its_straight_four_is_forbidden():
    """With d8 white, the three f8 g8 h8 can be straightened only at i8."""
    threes = "f8 g8 h9 h10"
    assert play(by_turns(threes, "d8") + " h8", rule="renju") == Refusal("double_three")
    assert play(by_turns(f"{threes} i3 i4 i5 i6", "d8") + " h8", rule="renju") == Refusal("double_three")
    assert play(by_turns(f"{threes} i4 i5 i6", "d8") + " h8", rule="renju").outcome is None


def test_white_has_no_forbidden_points_and_wins_where_the_block_is_one():
    assert play(by_turns("", "f8 g8 h9 h10") + " m4 h8", rule="renju").outcome is None
    trap = by_turns("f8 g8 h9 h10 m3", "i7 j6 k5 l4")
    assert play(f"{trap} h8", rule="renju") == Refusal("double_three")
    assert play(f"{trap} a7 h8", rule="renju").outcome == Outcome(1, "five")


def test_forbidden_points_agree_with_another_program():
    """bench/gomoku_fouls.py does the same for 10,000 boards."""
    differing, found = peer.compare(200, Random(0))
    assert differing == []
    assert min(found[foul] for foul in peer.FOULS.values()) > 50


def test_a_full_board_is_a_draw():
    script = " ".join(filter(None, chain(*zip_longest(*without_a_five()))))
    result = GAME.rules.result(play(script))
    assert (result.reason, result.net, result.places) == ("full_board", (0, 0), (2, 2))


def test_black_draws_when_every_empty_point_is_forbidden():
    black, white = without_a_five()
    row = ["a1", "b1", "c1", "e1", "f1"]
    black = [*(name for name in black if name not in (*row, "d1")), *row]
    white = [name for name in white if name not in (*row, "d1")]
    white.append(black.pop(black.index("n15")))
    white.append(black.pop(black.index("i15")))
    script = " ".join(chain(*zip(black, white, strict=True)))
    assert play(script, rule="renju").outcome == Outcome(None, "no_move")
    assert play(f"{script} d1").outcome == Outcome(0, "five")


@pytest.mark.parametrize(
    ("script", "turns", "black"),
    [
        ("h8 h9 k6 black i8 i9", [0, 0, 0, 1, 0, 1, 0], 1),
        ("h8 h9 k6 white i8 i9", [0, 0, 0, 1, 1, 0, 1], 0),
        ("h8 h9 k6 a1 a2 black i8", [0, 0, 0, 1, 1, 0, 1, 0], 0),
        ("h8 h9 k6 a1 a2 white i8", [0, 0, 0, 1, 1, 0, 0, 1], 1),
    ],
)
def test_swap2_gives_each_seat_its_turns(script, turns, black):
    words = script.split()
    hands = [play(" ".join(words[:count]), opening="swap2") for count in range(len(words) + 1)]
    assert ([hand.turn for hand in hands], hands[-1].black) == (turns, black)


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("h8 h9 black", "no_choice"),
        ("h8 h9 k6 a1 white", "no_choice"),
        ("h8 h9 k6 white black", "no_choice"),
        ("h8 h9 k6 a1 a2 a3", "must_choose"),
        ("h8 h8", "occupied"),
        *((point, "malformed") for point in ("p1", "a0", "a16", "a01", "8h")),
    ],
)
def test_what_is_refused(script, code):
    assert play(script, opening="swap2") == Refusal(code)


def test_the_seat_that_took_black_wins_with_it_and_is_held_to_its_rule():
    won = GAME.rules.result(play("d8 a1 e8 black a3 f8 a5 g8 a7 h8", opening="swap2"))
    assert won.net == (-5, 5)
    assert won.counters[1] == {"stones": 3, "fives": 1, "white_wins": 0, "draws": 0}
    assert play("f8 a1 g8 black a3 h9 a5 h10 a7 h8", opening="swap2", rule="renju") == Refusal("double_three")


def test_a_take_back_undoes_a_stone_and_its_reply_and_brings_back_the_marks():
    assert named(play("h8 h9 0:undo 1:allow", take_back=True).stones) == ()
    assert named(play("h8 h9 1:undo 0:allow", take_back=True).stones) == ("h8",)
    hand = play(by_turns("f8 g8 h9 h10") + " i8 0:undo 1:allow", take_back=True, rule="renju")
    assert named(hand.forbidden) == ("h8",)
    assert play("h8 1:undo", take_back=True) == Refusal("nothing_to_undo")
    assert play("h8 0:undo") == Refusal("no_take_back")


@pytest.mark.parametrize("script", ["h8 0:undo", "h8 h9 k6 white 1:undo", "h8 h9 k6 white i8 0:undo"])
def test_swap2_is_not_taken_back(script):
    assert play(script, opening="swap2", take_back=True) == Refusal("nothing_to_undo")


def test_a_stone_or_a_choice_turns_down_the_rivals_offer_and_keeps_ones_own():
    assert play("h8 h9 k6 0:draw white", opening="swap2").offer is None
    assert play("0:draw h8 1:draw").outcome == Outcome(None, "agreement")


def test_a_game_given_up_early_was_no_contest():
    assert GAME.rules.result(play("h8 h9 0:resign")).unplayed == {0, 1}
    assert GAME.rules.result(play(by_turns("c3 e4 g5 i6 k7") + " 0:resign")).unplayed == set()


def test_a_record_reads_capitals_and_cannot_give_seat_1_the_first_stone():
    assert "move h8" not in referee({"game": "gomoku", "actions": [[0, "Move H8"]]})["legal"]["1"]
    with pytest.raises(MalformedError, match="`first` must be 0"):
        referee({"game": "gomoku", "first": 1})


def test_the_quiz_names_the_point_that_makes_five():
    for question in GAME.questions(Random(0)):
        line = question.ask.en.split()[4].rstrip(",")
        winning = [letter for letter in "ABCD" if "●" * 5 in line.replace(letter, "●")]
        assert winning == [question.right.en]
