"""杀法: red mates in so many moves. Any move that still mates in time is right."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from kinghall.games.deal import quote
from kinghall.games.practice import Attempt, Puzzles, Status
from kinghall.games.rules import MalformedError
from kinghall.games.xiangqi import engine
from kinghall.games.xiangqi.board import (
    BLACK,
    RED,
    Board,
    Move,
    after,
    in_check,
    legal_moves,
    read_move,
    spell,
)
from kinghall.games.xiangqi.notation import ply_of
from kinghall.games.xiangqi.position import Position, read_fen
from kinghall.games.xiangqi.view import Ply

GUESS_NODES = 20_000


class MateView(Struct, frozen=True):
    start: str
    moves: int  # that red has in all
    plies: tuple[Ply, ...]
    choices: str


def attempt(position: str, actions: Sequence[str]) -> Attempt:
    """A position is the number of moves, and a FEN."""
    allowed, fen = int(position[0]), position[2:]
    board, left, plies = read_fen(fen).board, allowed, []
    status: Status = "open"
    for action in actions:
        move = read_move(action.removeprefix("move "))
        if status != "open" or move is None or move not in legal_moves(board, RED):
            raise MalformedError(f"{quote(action)} cannot be played there")
        plies.append(ply_of(board, move))
        board, left = after(board, move), left - 1
        reply, is_mated = _defence(board, left)
        status = "solved" if reply is None else "open" if is_mated else "failed"
        if reply is not None:
            plies.append(ply_of(board, reply))
            board = after(board, reply)
    choices = legal_moves(board, RED) if status == "open" else []
    view = MateView(fen, allowed, tuple(plies), " ".join(map(spell, choices)))
    return Attempt(view, status, f"move {spell(mating_move(board, left))}" if choices else None)


@lru_cache(maxsize=1 << 12)
def _defence(board: Board, left: int) -> tuple[Move | None, bool]:
    """The reply that escapes, or else holds out longest, and whether it is mated in time all the same."""
    replies = legal_moves(board, BLACK)
    lasts = {reply: engine.mate_in(after(board, reply), RED, left, by_checks=True) for reply in replies}
    if doubtful := [reply for reply in replies if lasts[reply] is None]:
        # To prove that a reply escapes is slow, so the likeliest is tried first.
        likeliest = engine.analyse(Position(board, BLACK, 0, 1), GUESS_NODES, doubtful).line[0]
        for reply in dict.fromkeys((likeliest, *doubtful)):
            lasts[reply] = engine.mate_in(after(board, reply), RED, left)
            if lasts[reply] is None:
                return reply, False
    return max(lasts, key=lambda reply: lasts[reply] or 0, default=None), True


@lru_cache(maxsize=1 << 12)
def mating_move(board: Board, left: int) -> Move:
    moves = legal_moves(board, RED)
    checks = [move for move in moves if in_check(after(board, move), BLACK)]
    for move in checks:
        if engine.is_doomed(after(board, move), BLACK, left - 1, by_checks=True):
            return move
    likeliest = engine.analyse(Position(board, RED, 0, 1), GUESS_NODES).line[0]
    return next(move for move in (likeliest, *moves) if engine.is_doomed(after(board, move), BLACK, left - 1))


PUZZLES = Puzzles(Path(__file__).with_name("puzzles.txt"), attempt, MateView)
