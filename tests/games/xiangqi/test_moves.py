from itertools import islice
from random import Random

import pytest

from kinghall.games.rules import MalformedError
from kinghall.games.xiangqi.board import after, legal_moves, read_move, spell
from kinghall.games.xiangqi.engine import kernel
from kinghall.games.xiangqi.notation import name_of
from kinghall.games.xiangqi.position import OPENING, read_fen
from tests.games.xiangqi.hands import placed, wandering
from tests.games.xiangqi.peer import moves_after

START = read_fen(OPENING).board
LINES = {1: 44, 2: 1_920, 3: 79_666, 4: 3_290_240}


def perft(board, side, plies):
    moves = legal_moves(board, side)
    return len(moves) if plies == 1 else sum(perft(after(board, move), 1 - side, plies - 1) for move in moves)


@pytest.mark.parametrize("plies", [1, 2, 3, 4])
def test_the_rules_count_the_known_lines_from_the_opening(plies):
    assert perft(START, 0, plies) == LINES[plies]


def test_so_does_the_kernel():
    assert {plies: kernel().perft(START.encode(), 0, plies) for plies in LINES} == LINES


@pytest.mark.parametrize(
    ("seed", "count"),
    [(seed, 2_000) for seed in range(1, 6)],
)
def test_the_moves_are_those_of_fairy_stockfish_and_of_the_kernel(seed, count):
    for position in islice(wandering(Random(seed)), 0, 7 * count, 7):
        board, turn = position.board, position.turn
        assert sorted(map(spell, legal_moves(board, turn))) == moves_after(position.fen()), position.fen()
        plies = 1 if position.number % 5 else 2
        assert kernel().perft(board.encode(), turn, plies) == perft(board, turn, plies), position.fen()
        assert read_fen(position.fen()) == position


@pytest.mark.parametrize(
    ("pieces", "move", "name"),
    [
        ("Ch2", "h2e2", "炮二平五"),
        ("nh9", "h9g7", "马8进7"),
        ("Ra0", "a0a2", "车九进二"),
        ("ra4", "a4a9", "车1退5"),
        ("Bc0 Bc4", "c4e2", "相七退五"),
        ("Rb3 Rb6", "b6c6", "前车平七"),
        ("cb3 cb6", "b6b8", "后炮退2"),
        ("Pc5 Pc6 Pc8", "c6d6", "中兵平六"),
        ("Pc5 Pc6 Pc7 Pc8", "c7b7", "二兵平八"),
        ("Pc5 Pc6 Pg5 Pg7", "g7g8", "前三进一"),
    ],
)
def test_a_move_has_its_chinese_name(pieces, move, name):
    assert name_of(read_fen(placed(f"Kd0 kf9 {pieces}")).board, read_move(move)) == name


def test_no_two_moves_of_a_position_share_a_name():
    for board, turn, *_ in islice(wandering(Random(1)), 0, 3_000, 10):
        moves = legal_moves(board, turn)
        assert len({name_of(board, move) for move in moves}) == len(moves)


@pytest.mark.parametrize(
    "typed",
    [
        OPENING.split()[0],
        f" {OPENING.replace(' w ', '  r ')}\r\n",
        OPENING.translate(str.maketrans("NBnb", "HEhe")),
    ],
)
def test_a_fen_is_read_in_its_other_spellings(typed):
    assert read_fen(typed) == read_fen(OPENING)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (7, "must be a position"),
        ("9/" * 100_000, "must be a position"),
        ("9/9", "ten ranks"),
        (placed("Ke0"), "both generals"),
        (placed("Ke0 ke9"), "facing"),
        (placed("Ke0 kd9 Rd1"), "in check"),
        (placed("Ka0 kd9"), "K on a0"),
        (placed("Ke0 kd9 pb6"), "p on b6"),
        (placed("Ke0 kd9 Ra1 Ra2 Ra3"), "more than 2"),
    ],
    ids=range(9),
)
def test_a_position_that_no_game_has_is_malformed(typed, cause):
    with pytest.raises(MalformedError, match=cause):
        read_fen(typed)
