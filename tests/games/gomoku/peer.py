"""PyPI's `renju` as a second judge of forbidden points, and crowded boards to put to it."""

from collections import Counter

from renju.check_forbid import get_foul_type

from kinghall.games.gomoku import engine, renju
from kinghall.games.gomoku.board import (
    BLACK,
    EMPTY,
    LINES_THROUGH,
    POINTS,
    SIDE,
    WHITE,
    board_of,
    distance,
    five_through,
    with_stone,
)
from kinghall.games.gomoku.engine import Position

FOULS = {1: "double_three", 2: "double_four", 3: "overline"}


def could_be_foul(board, point):
    """Any foul takes four more black stones in line with the point, within five and with no white between."""
    rays = (
        ray[:5].partition(WHITE)[0]
        for line, place in LINES_THROUGH[point]
        for ray in (board[line][:place][::-1], board[line][place + 1 :])
    )
    return board[point] == EMPTY and "".join(rays).count(BLACK) >= 4


def fouls_by_peer(board):
    """It is slow, and so is asked only where there could be one. Everywhere else, ours must find none."""
    numbers = [(EMPTY + BLACK + WHITE).index(letter) for letter in board]
    rows = [numbers[at : at + SIDE] for at in POINTS[::SIDE]]
    kinds = {one: get_foul_type(rows, *divmod(one, SIDE)) for one in POINTS if could_be_foul(board, one)}
    return {point: FOULS[kind] for point, kind in kinds.items() if kind}


def crowded(random):
    """The stones of a game in which black's lie close together, so that its threes cross and nest."""
    middle, reach = random.choice(POINTS), random.choice([3, 4, 5, 7])
    near = [point for point in POINTS if distance(point, middle) <= reach]
    board, kept = EMPTY * len(POINTS), []
    for point in random.sample(near, min(50, round(len(near) * random.uniform(0.25, 0.45)))):
        if not five_through(more := with_stone(board, point, BLACK), point, exactly=False):
            board, kept = more, [*kept, point]
    whites = random.sample([point for point in POINTS if board[point] == EMPTY], len(kept))
    return tuple(point for pair in zip(kept, whites, strict=True) for point in pair)


def compare(boards, random):
    """The boards on which the rules or the kernel differ from the peer, and the fouls that the peer found."""
    differing, found = [], Counter()
    for _ in range(boards):
        board = board_of(stones := crowded(random))
        theirs = fouls_by_peer(board)
        ours = {point: renju.foul(board, point) for point in renju.forbidden_points(board)}
        allowed = engine.likely_points(Position(stones, is_renju=True), heeds=False)
        if ours != theirs or set(POINTS) - {*stones, *allowed} != set(theirs):
            differing.append(stones)
        found.update(theirs.values())
    return differing, found
