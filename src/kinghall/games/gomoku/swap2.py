"""A bot in Swap2's opening: it lays stones that favour neither colour, and takes the better one."""

from random import Random

from kinghall.games.gomoku import engine
from kinghall.games.gomoku.board import CENTRE, NAMES, POINTS, distance
from kinghall.games.gomoku.engine import Position
from kinghall.games.gomoku.hand import FIRST_CHOICE, SECOND_CHOICE

_TRIES = 10
_SPREAD = 4  # how far a stone may lie from the first, and the first from the centre


def decide(now: Position, nodes: int, whim: int, random: Random) -> str:
    if len(now.stones) in (FIRST_CHOICE, SECOND_CHOICE):
        for_white = engine.analyse(now, nodes).score + random.randint(-whim, whim) // 2
        return "take white" if for_white > 0 else "take black"
    anchor, spread = now.stones[0] if now.stones else CENTRE, 2 if len(now.stones) == 1 else _SPREAD
    near = [point for point in POINTS if distance(point, anchor) <= spread and point not in now.stones]
    if len(now.stones) < FIRST_CHOICE - 1:
        return f"move {NAMES[random.choice(near)]}"
    leads = {
        one: abs(engine.analyse(now.after(one), nodes // _TRIES).score) for one in random.sample(near, _TRIES)
    }
    return f"move {NAMES[min(leads, key=leads.__getitem__)]}"
