"""The coach's word on a stone, or on the choice of a colour."""

from random import Random

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.gomoku import engine
from kinghall.games.gomoku.board import CENTRE, NAMES, POINT_NAMED, Point
from kinghall.games.gomoku.engine import WIN, Finding, Position
from kinghall.games.gomoku.rules import CHOICES
from kinghall.games.gomoku.view import GomokuView

COACH_NODES = 10_000  # a few times for each stone, and a whole game must take seconds
_LONGEST_WIN = 12


def appraise(view: GomokuView, taken: str, _random: Random) -> Appraisal | None:
    now = Position.of(view)
    if taken in CHOICES:
        white = engine.analyse(now, COACH_NODES).chance
        return _compared({"take black": 1 - white, "take white": white}, taken)
    point = POINT_NAMED.get(taken.removeprefix("move "))
    if point is None or view.black is None:  # an opening stone is neither side's yet
        return None
    win = engine.attack(now, _LONGEST_WIN, threes=True, nodes=COACH_NODES)
    if win is None:
        best = _weighed(now, engine.analyse(now, COACH_NODES).point if now.stones else CENTRE)
    else:
        best = Finding(win.point, WIN)
    own = best if best.point == point else _weighed(now, point, win and win.moves)
    return _compared({f"move {NAMES[one.point]}": one.chance for one in (best, own)}, taken)


def retell(_view: GomokuView, action: str) -> str:
    """The board's files are lettered in capitals."""
    return f"move {action.removeprefix('move ').upper()}" if action.startswith("move ") else action


def _weighed(now: Position, point: Point, wins_in: int | None = None) -> Finding:
    """Both points get the same search, so that its horizon does not pass for a mistake."""
    found, after = engine.analyse(now, COACH_NODES // 2, [point]), now.after(point)
    if found.score > engine.SURE:
        return found
    if wins_in and engine.is_doomed(after, wins_in + 1, COACH_NODES):
        return Finding(point, WIN)
    return (
        Finding(point, -WIN) if engine.attack(after, _LONGEST_WIN, threes=True, nodes=COACH_NODES) else found
    )


def _compared(chances: dict[str, float], taken: str) -> Appraisal:
    best = max((taken, *chances), key=chances.__getitem__)
    return Appraisal(*(Prospect(one, chances[one], 2 * chances[one] - 1) for one in (best, taken)))
