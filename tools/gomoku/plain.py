"""A plain solver for wins by threats, apart from the kernel. Against a three it tries every reply."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations

from kinghall.games.gomoku import renju
from kinghall.games.gomoku.board import (
    BLACK,
    EMPTY,
    LINES,
    POINTS,
    WHITE,
    Board,
    Point,
    board_of,
    colour_of,
    five_through,
    with_stone,
)

_RIVAL = {BLACK: WHITE, WHITE: BLACK}


class Solver:
    """`moves` counts the attacker's own, the five included."""

    def __init__(self, is_renju: bool, *, threes: bool) -> None:
        self._is_renju, self._threes = is_renju, threes
        self._wins = cache(self._search)

    def wins(self, stones: Sequence[Point], moves: int) -> bool:
        return self._wins(board_of(stones), colour_of(len(stones)), moves)

    def wins_with(self, stones: Sequence[Point], point: Point, moves: int) -> bool:
        board, colour = board_of(stones), colour_of(len(stones))
        if board[point] != EMPTY or not self._allows(board, point, colour):
            return False
        after = with_stone(board, point, colour)
        return point in self._fives(board, colour) or self._is_doomed(after, _RIVAL[colour], moves - 1)

    def confirms(
        self, stones: Sequence[Point], player: Callable[[Sequence[Point]], Point], moves: int
    ) -> bool:
        """The player wins by fours in so many moves. Each reply is forced, so one line proves it."""
        colour = colour_of(len(stones))
        for _ in range(moves - 1):
            point = player(stones)
            if self.wins_with(stones, point, 2):
                return True
            if point in stones or not self._allows(board_of(stones), point, colour):
                return False
            board = board_of((*stones, point))
            if not (blocks := self._fives(board, colour)) or self._fives(board, _RIVAL[colour]):
                return False
            stones = (*stones, point, blocks[0])
        return False

    def quickest(self, stones: Sequence[Point], most: int) -> int | None:
        if not self.wins(stones, most):
            return None
        return next(moves for moves in range(1, most + 1) if self.wins(stones, moves))

    def _search(self, board: Board, colour: str, moves: int) -> bool:
        if moves < 1 or self._fives(board, colour):
            return moves >= 1
        if moves < 2:
            return False
        tries = self._fives(board, _RIVAL[colour])
        if not tries and self._can_make_two_fives(board, colour):
            return True
        tries = tries or _gaps(board, colour, 3) + (
            _gaps(board, colour, 2) if self._threes and moves > 2 else []
        )
        return any(
            self._allows(board, point, colour)
            and self._is_doomed(with_stone(board, point, colour), _RIVAL[colour], moves - 1)
            for point in dict.fromkeys(tries)
        )

    def _is_doomed(self, board: Board, colour: str, moves: int) -> bool:
        attacker = _RIVAL[colour]
        if moves < 1 or self._fives(board, colour):
            return False
        replies = self._fives(board, attacker)
        if not replies:
            if not (self._threes and self._can_make_two_fives(board, attacker)):
                return False
            likely = _gaps(board, attacker, 3) + _gaps(board, colour, 3)
            replies = list(dict.fromkeys(likely + [point for point in POINTS if board[point] == EMPTY]))
        return all(
            self._wins(with_stone(board, point, colour), attacker, moves)
            for point in replies
            if self._allows(board, point, colour)
        )

    def _can_make_two_fives(self, board: Board, colour: str) -> bool:
        pairs = _windows(board, colour, 3)
        crossings = {
            point for one, other in combinations(pairs, 2) if one != other for point in one if point in other
        }
        return any(
            self._allows(board, point, colour)
            and len(self._fives(with_stone(board, point, colour), colour)) > 1
            for point in crossings
        )

    def _fives(self, board: Board, colour: str) -> list[Point]:
        points = _gaps(board, colour, 4)
        if self._is_renju and colour == BLACK:
            return [one for one in points if five_through(with_stone(board, one, BLACK), one, exactly=True)]
        return points

    def _allows(self, board: Board, point: Point, colour: str) -> bool:
        return not (self._is_renju and colour == BLACK and renju.foul(board, point))


def _gaps(board: Board, colour: str, stones: int) -> list[Point]:
    return list(dict.fromkeys(point for window in _windows(board, colour, stones) for point in window))


def _windows(board: Board, colour: str, stones: int) -> list[tuple[Point, ...]]:
    """The empty points of each five in a row with so many of the colour's stones, and no others."""
    return [
        tuple(POINTS[line][place] for place in places)
        for line in LINES
        if (letters := board[line]).count(colour) >= stones
        for places in _windows_along(letters, colour, stones)
    ]


@lru_cache(maxsize=1 << 16)
def _windows_along(line: str, colour: str, stones: int) -> list[list[int]]:
    return [
        [place for place in range(start, start + 5) if line[place] == EMPTY]
        for start in range(len(line) - 4)
        if (line.count(colour, start, start + 5), line.count(EMPTY, start, start + 5)) == (stones, 5 - stones)
    ]
