"""连攻: make five in so many moves, each of them a threat. Any threat that still wins in time is right."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from kinghall.games.deal import quote
from kinghall.games.gomoku import engine
from kinghall.games.gomoku.board import NAMES, POINT_NAMED, Point, board_of, five_through, named
from kinghall.games.gomoku.engine import Position
from kinghall.games.practice import Attempt, Puzzles, Status
from kinghall.games.rules import MalformedError


class ThreatsView(Struct, frozen=True):
    stones: tuple[str, ...]
    given: int  # how many of them the puzzle began with
    moves: int  # that the player has in all
    five: tuple[str, ...]


def read_puzzle(position: str) -> tuple[int, Position]:
    """The number of moves, and then the stones in order. The rule is freestyle."""
    moves, *stones = position.split()
    return int(moves), Position(tuple(POINT_NAMED[name] for name in stones))


def attempt(position: str, actions: Sequence[str]) -> Attempt:
    allowed, start = read_puzzle(position)
    now, left = start, allowed
    status: Status = "open"
    for action in actions:
        point = POINT_NAMED.get(action.removeprefix("move "))
        if status != "open" or point is None or point in now.stones:
            raise MalformedError(f"{quote(action)} cannot be played there")
        now, left = now.after(point), left - 1
        if _five(now):
            status = "solved"
        else:
            status = "open" if engine.is_doomed(now, left) else "failed"
            now = now.after(_defence(now, left))
    win = engine.attack(now, left, threes=True) if status == "open" else None
    view = ThreatsView(named(now.stones), len(start.stones), allowed, named(_five(now)))
    return Attempt(view, status, f"move {NAMES[win.point]}" if win else None)


def _five(now: Position) -> tuple[Point, ...]:
    return five_through(board_of(now.stones), now.stones[-1], exactly=False)


def _defence(now: Position, left: int) -> Point:
    """The reply that wins, or escapes, or else holds out longest."""
    if five := engine.attack(now, 1, threes=False):
        return five.point

    def lasts(reply: Point) -> int:
        win = engine.attack(now.after(reply), left, threes=True)
        return win.moves if win else left + 1

    return max(engine.likely_points(now, 40), key=lasts)


PUZZLES = Puzzles(Path(__file__).with_name("puzzles.txt"), attempt, ThreatsView)
