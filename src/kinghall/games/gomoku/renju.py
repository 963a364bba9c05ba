"""禁手: the points that Renju forbids to black."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from kinghall.games.gomoku.board import (
    BLACK,
    EMPTY,
    LINES,
    LINES_THROUGH,
    POINTS,
    WHITE,
    Board,
    Point,
    five_through,
    row_at,
    with_stone,
)

Foul: TypeAlias = Literal["overline", "double_four", "double_three"]


class Shape(NamedTuple):
    """What a black stone makes along one line."""

    row: int  # its length
    fours: int = 0
    straightening: tuple[int, ...] = ()  # how far off another stone would make a straight four


def foul(board: Board, point: Point) -> Foul | None:
    """Why black may not play on this empty point."""
    shapes = [(line.step, _shape(board[line], place)) for line, place in LINES_THROUGH[point]]
    if any(shape.row == 5 for _, shape in shapes):
        return None
    if any(shape.row > 5 for _, shape in shapes):
        return "overline"
    if sum(shape.fours for _, shape in shapes) >= 2:
        return "double_four"
    threes = [[point + stride * off for off in shape.straightening] for stride, shape in shapes]
    if sum(map(bool, threes)) < 2:
        return None
    board = with_stone(board, point, BLACK)
    real = sum(any(_can_straighten(board, fourth) for fourth in three) for three in threes)
    return "double_three" if real >= 2 else None


def forbidden_points(board: Board) -> tuple[Point, ...]:
    signs: Counter[Point] = Counter()
    for line in LINES:
        for place in _signs_of_a_foul(board[line]):
            signs[POINTS[line][place]] += 1
    return tuple(sorted(point for point, count in signs.items() if count >= 2 and foul(board, point)))


def _can_straighten(board: Board, point: Point) -> bool:
    """A three is one only if its straight four can be played, and is not a five besides."""
    return not foul(board, point) and not five_through(with_stone(board, point, BLACK), point, exactly=True)


@lru_cache(maxsize=1 << 14)
def _signs_of_a_foul(line: str) -> tuple[int, ...]:
    """A place for each three or four that a stone there makes, and twice for six. A foul needs two."""
    shapes = [(place, _shape(line, place)) for place, letter in enumerate(line) if letter == EMPTY]
    return tuple(
        place
        for place, (row, fours, straightening) in shapes
        for _ in range(2 * (row > 5) + fours + bool(straightening))
    )


def _shape(line: str, place: int) -> Shape:
    """Only the stretch between white stones matters, and of that only five points each way."""
    before = line[max(0, place - 5) : place].rpartition(WHITE)[2]
    after = line[place + 1 : place + 6].partition(WHITE)[0]
    return _shape_of_stretch(before + BLACK + after, len(before))


@lru_cache(maxsize=1 << 12)
def _shape_of_stretch(line: str, place: int) -> Shape:
    if (row := len(row_at(line, place))) >= 5:
        return Shape(row)
    if fives := _ways_to_five(line, place):
        return Shape(row, 1 if _is_straight(fives) else len(fives))
    fourths = [at for at, more in _with_one_more(line) if _is_straight(_ways_to_five(more, place))]
    return Shape(row, 0, tuple(at - place for at in fourths))


def _with_one_more(line: str) -> list[tuple[int, str]]:
    return [(at, with_stone(line, at, BLACK)) for at, letter in enumerate(line) if letter == EMPTY]


def _ways_to_five(line: str, place: int) -> list[int]:
    return [at for at, more in _with_one_more(line) if len(row_at(more, place)) == 5]


def _is_straight(fives: list[int]) -> bool:
    """Two ways to five, one at each end of the same four stones."""
    return len(fives) == 2 and fives[1] - fives[0] == 5
