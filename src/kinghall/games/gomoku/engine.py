"""The kernel, as Python calls it. Budgets are in nodes, so that a seed gives the same move on any machine."""

from collections.abc import Mapping
from ctypes import CDLL, Structure, byref, c_char_p, c_int
from functools import cache
from math import exp
from pathlib import Path
from typing import Any, NamedTuple

from kinghall.games.gomoku.board import POINT_NAMED, POINTS, Point
from kinghall.games.gomoku.view import GomokuView
from kinghall.games.kernels import load_kernel

WIN, SURE = 20_000, 19_550
ODDS_SCALE = 400  # the lead at which the odds are e to 1
UNLIMITED = 2**31 - 1


class Position(NamedTuple):
    stones: tuple[Point, ...]
    is_renju: bool = False

    @classmethod
    def of(cls, view: GomokuView) -> "Position":
        return cls(tuple(POINT_NAMED[name] for name in view.stones), view.options.rule == "renju")

    def after(self, point: Point) -> "Position":
        return Position((*self.stones, point), self.is_renju)


class Limits(NamedTuple):
    plies: int
    fours: int  # the moves of a win by fours that is looked for at the end of each line
    nodes: int


class Attack(NamedTuple):
    point: Point
    moves: int  # of the attacker, the five included


class Finding(NamedTuple):
    point: Point
    score: int  # for the side to move

    @property
    def chance(self) -> float:
        return 1 / (1 + exp(-self.score / ODDS_SCALE))


class _Packed(Structure):
    _fields_ = (("points", c_char_p), ("count", c_int), ("is_renju", c_int))


@cache
def kernel() -> CDLL:
    loaded = load_kernel(Path(__file__).with_name("kernel"))
    loaded.prepare()
    return loaded


def _packed(now: Position) -> Any:
    return byref(_Packed(bytes(now.stones), len(now.stones), now.is_renju))


def attack(now: Position, most: int, *, threes: bool, nodes: int = UNLIMITED) -> Attack | None:
    """The quickest win by fours, or by fours and threes, within so many moves."""
    needed = c_int()
    point = kernel().winning_point(_packed(now), most, threes, nodes, byref(needed))
    return None if point < 0 else Attack(point, needed.value)


def any_fours(now: Position, nodes: int) -> Point | None:
    """A win by fours of any length, which takes far fewer nodes to find than the quickest does."""
    point = int(kernel().point_of_any_fours(_packed(now), nodes))
    return None if point < 0 else point


def is_doomed(now: Position, moves_left: int, nodes: int = UNLIMITED) -> bool:
    """The side to move is under a threat, and loses to threats within so many more of its rival's moves."""
    return bool(kernel().doomed(_packed(now), moves_left, nodes))


def likely_points(now: Position, most: int = len(POINTS), *, heeds: bool = True) -> list[Point]:
    """Allowed points, likeliest first. Under a four or a three that it heeds, only the answers."""
    points = (c_int * len(POINTS))()
    return list(points[: kernel().likely_points(_packed(now), heeds, most, points)])


def choose(now: Position, whims: Mapping[Point, int], limits: Limits) -> Finding:
    """The best of these points, once each one's whim is added to its score."""
    score, rows = c_int(), [number for choice in whims.items() for number in choice]
    chosen = kernel().choose(_packed(now), (c_int * len(rows))(*rows), len(whims), *limits, byref(score))
    return Finding(list(whims)[chosen], score.value)


def analyse(now: Position, nodes: int, points: list[Point] | None = None) -> Finding:
    return choose(now, dict.fromkeys(points or likely_points(now, 16), 0), Limits(30, 6, nodes))
