"""The kernel, as Python calls it. The structures mirror those in kernel/search.h."""

from collections.abc import Sequence
from ctypes import CDLL, c_int
from functools import cache
from math import exp
from pathlib import Path
from typing import NamedTuple

from kinghall.games.kernels import load_kernel
from kinghall.games.xiangqi.board import Board, Move, Side, legal_moves
from kinghall.games.xiangqi.position import Position

WEIGHTS = Path(__file__).with_name("weights.bin")
MATE, SURE, LONGEST_LINE = 20_000, 19_808, 12
ODDS_SCALE = 260  # the lead at which the odds are e to 1


class Choice(NamedTuple):
    move: Move
    whim: int = 0  # added to its score
    repeats: bool = False


class Limits(NamedTuple):
    plies: int
    nodes: int  # not time, so that a seed gives the same move on any machine
    oversight: int = 0
    seed: int = 0


class Finding(NamedTuple):
    score: int  # for the side to move. A soldier is about 100, and a horse 400
    line: tuple[Move, ...]

    @property
    def mate_in(self) -> int | None:
        """Moves until the side to move mates, or less than 1 if it is mated."""
        moves = (MATE - abs(self.score) + 1) // 2
        return None if abs(self.score) < SURE else moves if self.score > 0 else -moves

    @property
    def chance(self) -> float:
        return 1 / (1 + exp(-self.score / ODDS_SCALE))


@cache
def kernel() -> CDLL:
    loaded, weights = load_kernel(Path(__file__).with_name("kernel")), WEIGHTS.read_bytes()
    if len(weights) != loaded.weights_size():
        raise ValueError(f"{WEIGHTS} does not fit the kernel")
    loaded.load_weights(weights)
    return loaded


def choose(now: Position, choices: Sequence[Choice], limits: Limits, mates_within: int = 0) -> Finding:
    """A mate that is so near is taken with no further search, and then has no score."""
    rows = [number for move, whim, repeats in choices for number in (*move, whim, repeats)]
    found, packed = (c_int * (2 + 2 * LONGEST_LINE))(), (c_int * len(rows))(*rows)
    chosen = kernel().choose(
        now.board.encode(), now.turn, packed, len(choices), mates_within, (c_int * 4)(*limits), found
    )
    later = [(found[2 + 2 * ply], found[3 + 2 * ply]) for ply in range(1, found[1])]
    return Finding(found[0], (choices[chosen].move, *later))


def analyse(now: Position, nodes: int, moves: Sequence[Move] | None = None) -> Finding:
    choices = [Choice(move) for move in moves or legal_moves(now.board, now.turn)]
    return choose(now, choices, Limits(60, nodes)) if choices else Finding(-MATE, ())


def mate_in(board: Board, turn: Side, most: int, *, by_checks: bool = False) -> int | None:
    """Exactly, with nothing pruned. A stalemate is a mate."""
    return int(kernel().mate_in(board.encode(), turn, most, by_checks)) or None


def is_doomed(board: Board, turn: Side, moves_left: int, *, by_checks: bool = False) -> bool:
    """The side to move is mated, whatever it does, within so many more of its rival's moves."""
    return bool(kernel().doomed(board.encode(), turn, moves_left, by_checks))
