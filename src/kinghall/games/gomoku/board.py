"""The board of 15 by 15, its lines, and five in a row."""

from collections.abc import Iterable
from typing import TypeAlias

Point: TypeAlias = int  # a1 is 0, b1 is 1, and a2 is 15
Board: TypeAlias = str  # a letter for each point

SIDE = 15
BLACK, WHITE, EMPTY = "x", "o", "."
POINTS = range(SIDE * SIDE)
CENTRE = POINTS[len(POINTS) // 2]
NAMES = tuple(f"{'abcdefghijklmno'[point % SIDE]}{point // SIDE + 1}" for point in POINTS)
POINT_NAMED = {name: point for point, name in enumerate(NAMES)}
EMPTY_BOARD = EMPTY * len(POINTS)


def _lines() -> Iterable[slice]:
    """From edge to edge, wherever there is room for five."""
    for across, up in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        for start in POINTS:
            rank, file = divmod(start, SIDE)
            inside = [0 <= file + n * across < SIDE and 0 <= rank + n * up < SIDE for n in range(-1, SIDE)]
            if not inside[0] and (length := sum(inside)) >= 5:
                stride = across + SIDE * up
                yield slice(start, start + stride * (length - 1) + 1, stride)


LINES = tuple(_lines())
# Each line through a point, and the point's place along it.
LINES_THROUGH: tuple[list[tuple[slice, int]], ...] = tuple([] for _ in POINTS)
for _line in LINES:
    for _place, _point in enumerate(POINTS[_line]):
        LINES_THROUGH[_point].append((_line, _place))


def colour_of(ply: int) -> str:
    """The colours alternate from black, in Swap2's opening too."""
    return WHITE if ply % 2 else BLACK


def with_stone(letters: str, at: int, colour: str) -> str:
    return letters[:at] + colour + letters[at + 1 :]


def board_of(stones: Iterable[Point]) -> Board:
    letters = list(EMPTY_BOARD)
    for ply, point in enumerate(stones):
        letters[point] = colour_of(ply)
    return "".join(letters)


def named(points: Iterable[Point]) -> tuple[str, ...]:
    return tuple([NAMES[point] for point in points])


def row_at(line: str, place: int) -> range:
    """The places of the unbroken row that has this stone."""
    colour = line[place]
    return range(len(line[:place].rstrip(colour)), len(line) - len(line[place:].lstrip(colour)))


def five_through(board: Board, point: Point, *, exactly: bool) -> tuple[Point, ...]:
    """The row with which this stone wins, if it does."""
    for line, place in LINES_THROUGH[point]:
        row = row_at(board[line], place)
        if len(row) == 5 or (len(row) > 5 and not exactly):
            return tuple(POINTS[line][row.start : row.stop])
    return ()


def distance(one: Point, other: Point) -> int:
    return max(abs(one % SIDE - other % SIDE), abs(one // SIDE - other // SIDE))
