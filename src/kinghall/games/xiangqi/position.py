"""A position, and its FEN."""

import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from kinghall.games.deal import quote
from kinghall.games.rules import MalformedError
from kinghall.games.xiangqi import board as boards
from kinghall.games.xiangqi.board import BLACK, EMPTY, FILES, POINT_NAMES, RANKS, RED, Board, Move, Side

OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

_FEN = re.compile(
    r"(?P<rows>[1-9kabnrcpehKABNRCPEH/]{,99})(?: (?P<side>[wrbWRB])(?: - -(?: (?P<quiet>[0-9]{1,3})"
    r"(?: (?P<number>[0-9]{1,4}))?)?)?)?"
)
# What comes with a position that is copied from an engine, a PGN's tag or a forum.
_BRACKETS = " []()<>{}【】（）\"'“”"
_LABEL = re.compile(r"^(?:position )?(?:fen\b[:=]?)?", re.IGNORECASE)
_OTHER_LETTERS = str.maketrans("EHeh", "BNbn")
_MOST = {"K": 1, "A": 2, "B": 2, "N": 2, "R": 2, "C": 2, "P": 5}
# As red sees them. The other pieces can get anywhere.
_PLACES = {
    "K": "[d-f][0-2]",
    "A": "[df][02]|e1",
    "B": "[cg][04]|[aei]2",
    "P": "[acegi][34]|.[5-9]",
}


class Position(NamedTuple):
    board: Board
    turn: Side
    quiet: int  # plies since the last capture
    number: int  # of the move, which rises after black's

    def after(self, move: Move) -> "Position":
        quiet = self.quiet + 1 if self.board[move[1]] == EMPTY else 0
        return Position(boards.after(self.board, move), 1 - self.turn, quiet, self.number + self.turn)

    def allows(self, move: Move) -> bool:
        is_own = self.board[move[0]] in boards.PIECES[self.turn]
        return is_own and move[1] in boards.reach(self.board, move[0]) and boards.is_safe(self.board, move)

    def fen(self) -> str:
        rows = "/".join(self.board[rank * FILES : (rank + 1) * FILES] for rank in reversed(range(RANKS)))
        rows = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)
        return f"{rows} {'wb'[self.turn]} - - {self.quiet} {self.number}"


def read_fen(typed: object) -> Position:
    """With `moves …` after it, the position that they lead to. Raises `MalformedError`."""
    text = " ".join(unquote_plus(typed).split()).strip(_BRACKETS) if isinstance(typed, str) else "?"
    fen, _, moves = _LABEL.sub("", text).partition(" moves")
    if (found := _FEN.fullmatch(fen.strip(_BRACKETS))) is None:
        raise MalformedError(f"`fen` must be a position such as {OPENING}, not {quote(typed)}")
    position = _position(found)
    for word in moves.lower().split():
        move = boards.read_move(word[:2] + word[2:].removeprefix("-"))
        if move is None or not position.allows(move):
            raise MalformedError(f"`fen` has {quote(word)} among its moves, which cannot be played there")
        position = position.after(move)
    return position


def _position(found: re.Match[str]) -> Position:
    rows = re.sub(r"\d", lambda gap: EMPTY * int(gap[0]), found["rows"].translate(_OTHER_LETTERS)).split("/")
    if [len(row) for row in rows] != [FILES] * RANKS:
        raise MalformedError("`fen` must have ten ranks of nine points")
    board, turn = "".join(reversed(rows)), BLACK if found["side"] in ("b", "B") else RED
    _check_pieces(board)
    if boards.in_check(board, 1 - turn):
        raise MalformedError("`fen` has the generals facing, or the side that has just moved in check")
    return Position(board, turn, int(found["quiet"] or 0), max(1, int(found["number"] or 1)))


def _check_pieces(board: Board) -> None:
    if "K" not in board or "k" not in board:
        raise MalformedError("`fen` must have both generals")
    for point, piece in enumerate(board):
        if piece == EMPTY:
            continue
        kind = piece.upper()
        if board.count(piece) > _MOST[kind]:
            raise MalformedError(f"`fen` has more than {_MOST[kind]} of the piece {piece}")
        as_red = POINT_NAMES[point if piece == kind else len(board) - 1 - point]
        if kind in _PLACES and not re.fullmatch(_PLACES[kind], as_red):
            raise MalformedError(f"`fen` has the piece {piece} on {POINT_NAMES[point]}, where it cannot get")
