"""Positions to solve: from games between the bots, and from stones scattered by chance."""

from collections.abc import Iterator
from random import Random

from kinghall.games.gomoku import bot, engine, renju
from kinghall.games.gomoku.board import CENTRE, POINTS, board_of, distance, five_through
from kinghall.games.gomoku.engine import Position
from tools.gomoku.plain import Solver

LONGEST_GAME = 90
MOST_FOURS = 20


def game(random: Random, *, is_renju: bool) -> Iterator[Position]:
    """Each position between two adepts, after three stones by chance, until a five can be made."""
    middle = [point for point in POINTS if distance(point, CENTRE) <= 2]
    now = Position(tuple(random.sample(middle, 3)), is_renju)
    while len(now.stones) < LONGEST_GAME and not engine.attack(now, 1, threes=False):
        yield now
        now = now.after(bot.search(now, bot.SKILLS["adept"], random))


def scattered(random: Random, *, is_renju: bool) -> Position:
    """Legal stones with no five among them. They leave more fours to choose from than a game does."""
    now, count = Position((), is_renju), random.randint(40, 90)
    for point in random.sample(POINTS, count):
        is_forbidden = is_renju and len(now.stones) % 2 == 0 and renju.foul(board_of(now.stones), point)
        if not is_forbidden and not five_through(board_of((*now.stones, point)), point, exactly=False):
            now = now.after(point)
    return now


def wins_by_fours(random: Random) -> Iterator[tuple[Position, int]]:
    """With the moves to five, which are three or more. The plain solver alone picks them, under both rules."""
    while True:
        is_renju = random.random() < 0.5
        played = list(game(random, is_renju=is_renju))[-12:]
        for now in (*played, *(scattered(random, is_renju=is_renju) for _ in range(8))):
            moves = Solver(is_renju, threes=False).quickest(now.stones, MOST_FOURS)
            if moves and moves >= 3:
                yield now, moves
