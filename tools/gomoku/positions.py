"""Positions to solve: from games between the bots, and from stones scattered by chance."""

from collections.abc import Iterator, Sequence
from random import Random

from kinghall.games.gomoku import bot, engine, renju
from kinghall.games.gomoku.board import (
    BLACK,
    CENTRE,
    EMPTY_BOARD,
    POINTS,
    Point,
    colour_of,
    distance,
    five_through,
    with_stone,
)
from kinghall.games.gomoku.engine import Position
from tools.gomoku.plain import Solver

LONGEST_GAME = 90
MOST_FOURS = 20
_BREEDING_STEPS = 600
_BREEDING_NODES = 2 * bot.FOURS_NODES  # so that it can make positions which the master fails


def game(random: Random, *, is_renju: bool) -> Iterator[Position]:
    """Each position between two adepts, after three stones by chance, until a five can be made."""
    middle = [point for point in POINTS if distance(point, CENTRE) <= 2]
    now = Position(tuple(random.sample(middle, 3)), is_renju)
    while len(now.stones) < LONGEST_GAME and not engine.attack(now, 1, threes=False):
        yield now
        now = now.after(bot.search(now, bot.SKILLS["adept"], random))


def scattered(random: Random, *, is_renju: bool) -> Position:
    """It leaves more fours to choose from than a game does."""
    return _laid(random.sample(POINTS, random.randint(40, 90)), is_renju=is_renju)


def _laid(points: Sequence[Point], *, is_renju: bool) -> Position:
    """Without the stones that would be forbidden, or make five."""
    stones: list[Point] = []
    board = EMPTY_BOARD
    for point in points:
        after = with_stone(board, point, colour := colour_of(len(stones)))
        is_forbidden = is_renju and colour == BLACK and renju.foul(board, point)
        if not is_forbidden and not five_through(after, point, exactly=False):
            stones, board = [*stones, point], after
    return Position(tuple(stones), is_renju)


def wins_by_fours(random: Random) -> Iterator[tuple[Position, int]]:
    """With the moves to five, which are three or more. The plain solver alone picks them, by both rules."""
    while True:
        is_renju = random.random() < 0.5
        played = list(game(random, is_renju=is_renju))[-12:]
        for now in (*played, *(scattered(random, is_renju=is_renju) for _ in range(8))):
            moves = Solver(is_renju, threes=False).quickest(now.stones, MOST_FOURS)
            if moves and moves >= 3:
                yield now, moves


def long_wins_by_fours(random: Random) -> Iterator[tuple[Position, int]]:
    """Bred by moving a stone at a time, while the quickest win that the kernel finds is no shorter."""
    for ancestor in wins_by_fours(random):
        now, moves = ancestor
        for _ in range(_BREEDING_STEPS):
            stones = list(now.stones)
            stones[random.randrange(len(stones))] = random.choice(
                [one for one in POINTS if one not in stones]
            )
            child = _laid(stones, is_renju=now.is_renju)
            win = engine.attack(child, 60, threes=False, nodes=_BREEDING_NODES)
            if win and win.moves >= moves:
                now, moves = child, win.moves
        yield now, moves
