"""The bots, the kernel's threats against a plain solver, the coach and the puzzles."""

from collections import Counter
from itertools import islice
from random import Random
from typing import get_args

import pytest

from kinghall.games.arena import Level
from kinghall.games.gomoku import bot, engine
from kinghall.games.gomoku.board import NAMES, POINTS
from kinghall.games.gomoku.puzzles import read_puzzle
from tests.games.gomoku.hands import GAME, by_turns, play, without_a_five
from tools.gomoku import positions
from tools.gomoku.plain import Solver
from tools.puzzles.gomoku import is_proved

LEVELS = get_args(Level)


def view_of(script, **options):
    hand = play(script, **options)
    return GAME.rules.view(hand, hand.turn)


def choices(level, script, **options):
    return {GAME.bot(view_of(script, **options), level, Random(seed))[5:] for seed in range(3)}


def master_under(position):
    return lambda stones: bot.search(position._replace(stones=stones), bot.SKILLS["master"], Random(0))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_makes_five_and_otherwise_blocks_one(level):
    assert choices(level, by_turns("d4 e4 f4 g4 c9", "c4 d9 e9 f9 g9")) == {"h4"}
    assert choices(level, by_turns("d4 e4 f4 c9", "d9 e9 f9 g9")) == {"h9"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_whose_only_block_is_forbidden_plays_elsewhere(level):
    assert "h8" not in choices(level, by_turns("f8 g8 h9 h10 m3", "i7 j6 k5 l4"), rule="renju")


@pytest.mark.parametrize("level", ["adept", "master"])
def test_a_three_is_answered(level):
    assert choices(level, by_turns("a1 o1 a15", "g8 h8 i8")) <= {"f8", "j8"}


def test_the_master_plays_out_every_win_by_fours_that_a_plain_solver_finds():
    """bench/gomoku_bots.py times it on many more."""
    lengths = Counter()
    for start, moves in islice(positions.wins_by_fours(Random(0)), 40):
        master = master_under(start)
        solver = Solver(start.is_renju, threes=False)
        assert solver.confirms(start.stones, master, moves)
        assert not solver.confirms(start.stones, master, moves - 1)
        lengths[start.is_renju, moves > 5] += 1
    assert len(lengths) == 4


def test_the_master_still_wins_by_fours_when_the_quickest_is_too_far_to_find(monkeypatch):
    found = list(islice(positions.wins_by_fours(Random(2)), 15))
    monkeypatch.setattr(engine, "attack", lambda *_, **__: None)
    for start, _ in found:
        assert Solver(start.is_renju, threes=False).confirms(
            start.stones, master_under(start), bot.ANY_LENGTH
        )


def test_the_kernel_claims_a_win_by_threats_exactly_where_a_plain_solver_finds_one():
    random, verdicts = Random(1), Counter()
    for now in (now for _ in range(6) for now in list(positions.game(random, is_renju=False))[-12:]):
        wins = Solver(is_renju=False, threes=True).wins(now.stones, 4)
        assert bool(engine.attack(now, 4, threes=True)) == wins
        verdicts[wins] += 1
    assert min(verdicts[True], verdicts[False]) > 10


@pytest.mark.parametrize(
    ("stones", "colour"), [("h8 a1 h9", "black"), ("a1 h8 o15", "white"), ("a1 h8 o15 h9 a15", "white")]
)
def test_the_master_takes_the_better_colour(stones, colour):
    assert GAME.bot(view_of(stones, opening="swap2"), "master", Random(0)) == f"take {colour}"


def test_a_bot_allows_a_take_back_and_draws_only_on_a_crowded_board():
    def answer(script):
        return GAME.answer(GAME.rules.view(play(script, take_back=True), 1))

    crowded = by_turns(*(" ".join(points[:60]) for points in without_a_five()))
    assert [answer(one) for one in ("h8", "h8 0:undo", "h8 0:draw", "h8 1:draw")] == [
        None,
        "allow",
        "decline",
        None,
    ]
    assert answer(f"{crowded} 0:draw") == "draw"
    assert answer(f"{crowded} a15 g13 o15 h13 a13 i13 o13 0:draw") == "decline"


def test_the_coach_marks_a_missed_win_and_an_unanswered_three():
    missed = GAME.appraise(view_of(by_turns("g8 h8 i8")), "move a5", Random(0))
    assert missed.best.action in ("move f8", "move j8")
    assert missed.best.chance > 0.99
    blind = GAME.appraise(view_of(by_turns("g7 h7 j10", "g8 h8 i8")), "move a5", Random(0))
    assert blind.best.action in ("move f8", "move j8")
    assert blind.taken.chance < 0.01 < blind.best.chance


def test_the_puzzles_take_just_so_many_moves():
    """The generator proves them all so. Of the longer ones, which are slow, this takes a sample."""
    puzzles = [read_puzzle(line) for line in GAME.puzzles.positions]
    assert [moves for moves, _ in puzzles] == sorted(moves for moves, _ in puzzles)
    for number, (moves, now) in enumerate(puzzles):
        assert engine.attack(now, moves, threes=True).moves == moves
        if moves <= 4 or number % 16 == 0:
            assert is_proved(now, moves, by_fours=bool(engine.attack(now, moves, threes=False)))


def test_a_puzzle_accepts_any_threat_that_wins_in_time_and_no_other_move():
    for position in GAME.puzzles.positions[10:40:10]:
        (moves, now), solver = read_puzzle(position), Solver(is_renju=False, threes=True)
        for point in set(POINTS) - set(now.stones):
            attempt = GAME.puzzles.attempt(position, [f"move {NAMES[point]}"])
            assert (attempt.status == "open") == solver.wins_with(now.stones, point, moves)
