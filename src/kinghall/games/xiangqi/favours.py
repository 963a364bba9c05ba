"""How a seat can give a game of Xiangqi away. It counts material, and searches nothing."""

from kinghall.games.boardgame.hand import SEATS
from kinghall.games.favours import Chance, Favour
from kinghall.games.rules import Seat
from kinghall.games.xiangqi.board import (
    EMPTY,
    PIECES,
    Board,
    Move,
    after,
    in_check,
    reach,
    read_move,
    side_of,
)
from kinghall.games.xiangqi.hand import Hand

WORTH = {"R": 9, "C": 4, "N": 4, "A": 2, "B": 2, "P": 1, "K": 0, EMPTY: 0}
A_PIECE = 3  # a horse or a cannon, even if a soldier is had for it

GIVES_UP = Favour("gives_up", 0.06)  # resigns when it is not a piece behind
SPARES = Favour("spares", 0.17)  # leaves a piece that it could win
HANGS = Favour("hangs", 0.4)  # of the pieces that it moves into attack, those that are simply lost


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    board, rivals = hand.position.board, (1 - seat,)
    if action in ("resign", "timeout"):
        lead = sum(WORTH[piece.upper()] * (1 if side_of(piece) == seat else -1) for piece in board)
        return [Chance(GIVES_UP, rivals, True)] if lead > -A_PIECE and not in_check(board, seat) else []
    if len(hand.moves) < SEATS and action.startswith("move"):  # every game is a chance, counted at its start
        return [Chance(GIVES_UP, rivals, False)]
    if (move := read_move(action.removeprefix("move "))) is None or len(hand.choices) < 2:
        return []
    found, took = [], _worth(board, move[1])
    prizes = (one for one in hand.choices if _worth(board, one[1]) >= A_PIECE)
    if any(_gain(board, one) >= A_PIECE for one in prizes):
        found.append(Chance(SPARES, rivals, took < A_PIECE))
    if _worth(board, move[0]) >= A_PIECE and (replies := _captures(later := after(board, move), move[1])):
        found.append(Chance(HANGS, rivals, max(_gain(later, one) for one in replies) - took >= A_PIECE))
    return found


def _worth(board: Board, point: int) -> int:
    return WORTH[board[point].upper()]


def _captures(board: Board, point: int) -> list[Move]:
    """Of the piece on this point. A pin is overlooked."""
    takers = PIECES[1 - side_of(board[point])]
    return [(at, point) for at, piece in enumerate(board) if piece in takers and point in reach(board, at)]


def _gain(board: Board, capture: Move) -> int:
    """What it takes, less the taker if that can be taken back."""
    start, end = capture
    return _worth(board, end) - (_worth(board, start) if _captures(after(board, capture), end) else 0)
