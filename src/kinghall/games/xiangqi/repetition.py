"""When a position keeps coming back: who, if anyone, is forcing it (长将, 长捉)."""

from collections.abc import Sequence
from enum import IntEnum

from kinghall.games.boardgame.view import Outcome
from kinghall.games.xiangqi.board import (
    BLACK,
    EMPTY,
    PIECES,
    RED,
    Board,
    Move,
    Point,
    Side,
    after,
    in_check,
    is_home,
    is_safe,
    reach,
    side_of,
)
from kinghall.games.xiangqi.position import Position
from kinghall.games.xiangqi.view import Caution


class _Offence(IntEnum):
    NONE = 0
    PERPETUAL_CHASE = 1
    PERPETUAL_CHECK = 2


def last_time(revision: int) -> int:
    """The occurrence of a position that ends the game."""
    return 3 if revision == 1 else 4


def judge(positions: Sequence[Position], moves: Sequence[Move], revision: int) -> Outcome | None:
    """`moves[n]` leads from `positions[n]`."""
    return _ruling(positions, moves, revision, last_time(revision))


def caution(positions: Sequence[Position], moves: Sequence[Move], revision: int) -> Caution | None:
    """What the ruling will be if both sides go round once more."""
    if (coming := _ruling(positions, moves, revision, last_time(revision) - 1)) is None:
        return None
    return Caution(None if coming.winner is None else 1 - coming.winner, coming.reason)


def _ruling(
    positions: Sequence[Position], moves: Sequence[Move], revision: int, times: int
) -> Outcome | None:
    """None unless the position has come so many times. The graver offence loses, and equal ones draw."""
    now = positions[-1]
    since_capture = range(len(moves), max(len(moves) - now.quiet, 0) - 1, -2)
    same = [ply for ply in since_capture if positions[ply].board == now.board]
    if len(same) < times:
        return None
    since = same[times - 1]
    red, black = (_offence(side, positions[since:], moves[since:], revision) for side in (RED, BLACK))
    if red == black:
        return Outcome(None, "repetition")
    return Outcome(BLACK if red > black else RED, max(red, black).name.lower())


def _offence(side: Side, positions: Sequence[Position], moves: Sequence[Move], revision: int) -> _Offence:
    if all(in_check(one.board, 1 - side) for one in positions[1:] if one.turn != side):
        return _Offence.PERPETUAL_CHECK
    hunted = {point for point, piece in enumerate(positions[0].board) if piece in PIECES[1 - side]}
    for position, (start, end) in zip(positions, moves, strict=False):
        if not hunted:
            break
        if position.turn == side:
            hunted &= _chased(position.board, (start, end), revision)
        else:
            hunted = {end if point == start else point for point in hunted}
    return _Offence.PERPETUAL_CHASE if hunted else _Offence.NONE


def _chased(board: Board, move: Move, revision: int) -> set[Point]:
    """The pieces that a move newly threatens to win, by attacking them or by removing their guard."""
    side = side_of(board[move[0]])
    undermines = revision > 1 and not _checks_or_parries(board, move)
    before = _threats(board, side) if undermines else _captures(board, side)
    old = {(move[1] if start == move[0] else start, end) for start, end in before}
    return {end for _, end in _threats(after(board, move), side) - old}


def _checks_or_parries(board: Board, move: Move) -> bool:
    """Such a move has a purpose of its own, so protection that it happens to take away does not count."""
    rival, moved = 1 - side_of(board[move[0]]), after(board, move)
    threatened = {move[1] if end == move[0] else end for _, end in _threats(board, rival)}
    return in_check(moved, rival) or bool(threatened - {end for _, end in _threats(moved, rival)})


def _threats(board: Board, side: Side) -> set[Move]:
    return {capture for capture in _captures(board, side) if _is_chase(board, capture)}


def _captures(board: Board, side: Side) -> set[Move]:
    return {
        (start, end)
        for start, piece in enumerate(board)
        if piece in PIECES[side]
        for end in reach(board, start)
        if board[end] not in (EMPTY, "K", "k") and is_safe(board, (start, end))
    }


def _is_chase(board: Board, capture: Move) -> bool:
    start, end = capture
    hunter, prey, defender = board[start].upper(), board[end].upper(), side_of(board[end])
    if hunter in "KP" or (prey == "P" and is_home(end, defender)):
        return False
    if hunter == prey and (end, start) in _captures(board, defender):
        return False  # 兑: an offer to exchange
    if hunter in "NC" and prey == "R":
        return True
    return not any(point == end for _, point in _captures(after(board, capture), defender))
