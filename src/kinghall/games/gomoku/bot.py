"""The three bots. Each looks for a win by threats, and otherwise searches the likeliest points."""

from random import Random
from typing import NamedTuple

from kinghall.games.arena import Level
from kinghall.games.boardgame import arbiter
from kinghall.games.boardgame.engines import Stones
from kinghall.games.gomoku import engine, swap2
from kinghall.games.gomoku.board import CENTRE, NAMES, SIDE, Point
from kinghall.games.gomoku.engine import Limits, Position
from kinghall.games.gomoku.view import GomokuView
from kinghall.games.rules import Seat


class Skill(NamedTuple):
    fours: int  # the longest win by fours that it finds, in its own moves
    threats: int  # the same, by threes and fours. It also keeps out of its rival's
    width: int  # the points that it considers
    limits: Limits
    whim: int  # the most that chance adds to a point's score
    oversight: float = 0  # how often it plays on without a thought for a three


ANY_LENGTH = SIDE * SIDE // 2 + 1
SKILLS: dict[Level, Skill] = {
    "novice": Skill(fours=2, threats=0, width=6, limits=Limits(1, 0, 2_000), whim=250, oversight=0.25),
    "adept": Skill(fours=4, threats=0, width=10, limits=Limits(2, 0, 5_000), whim=80),
    "master": Skill(fours=ANY_LENGTH, threats=12, width=20, limits=Limits(30, 6, 100_000), whim=8),
}
QUICKEST_NODES, FOURS_NODES, THREATS_NODES, CAUTION_NODES = 100_000, 400_000, 40_000, 4_000
_OPINION_NODES = 3_000
_CROWDED = 100  # stones, after which a level game is getting nowhere
_GOMOCUP_RULES = {"freestyle": 0, "renju": 4}


def decide(view: GomokuView, level: Level, random: Random) -> str:
    now, skill = Position.of(view), SKILLS[level]
    if view.black is None:
        return swap2.decide(now, skill.limits.nodes, skill.whim, random)
    return f"move {NAMES[search(now, skill, random)]}"


def search(now: Position, skill: Skill, random: Random) -> Point:
    if not now.stones:
        return CENTRE
    if win := engine.attack(now, skill.fours, threes=False, nodes=QUICKEST_NODES):
        return win.point
    if skill.fours == ANY_LENGTH and (point := engine.any_fours(now, FOURS_NODES)) is not None:
        return point
    if len(points := engine.likely_points(now, skill.width)) == 1:
        return points[0]
    if win := engine.attack(now, skill.threats, threes=True, nodes=THREATS_NODES):
        return win.point
    if random.random() < skill.oversight:
        return random.choice(engine.likely_points(now, skill.width, heeds=False))
    safe = [point for point in points if not _lets_rival_win(now, point, skill)]
    whims = {point: random.randrange(skill.whim) for point in safe or points}
    return engine.choose(now, whims, skill.limits).point


def _lets_rival_win(now: Position, point: Point, skill: Skill) -> bool:
    after = now.after(point)
    return any(
        engine.attack(after, skill.threats, threes=kind, nodes=CAUTION_NODES) for kind in (False, True)
    )


def answer(view: GomokuView) -> str | None:
    return arbiter.reply(view.offer, view.seat, lambda seat: _would_draw(view, seat))


def _would_draw(view: GomokuView, seat: Seat) -> bool:
    """On a crowded board, unless it is well ahead."""
    if view.black is None or len(view.stones) < _CROWDED:
        return False
    chance = engine.analyse(Position.of(view), _OPINION_NODES).chance
    return (chance if (view.black + len(view.stones)) % 2 == seat else 1 - chance) < 0.75


def gomocup_position(view: GomokuView) -> Stones | None:
    if view.black is None:
        return None
    placed = [(point % SIDE, point // SIDE) for point in Position.of(view).stones]
    return Stones(SIDE, _GOMOCUP_RULES[view.options.rule], placed)


def gomocup_action(view: GomokuView, x: int, y: int) -> str | None:
    name = NAMES[y * SIDE + x] if 0 <= x < SIDE and 0 <= y < SIDE else None
    return None if name in (None, *view.stones, *view.forbidden) else f"move {name}"
