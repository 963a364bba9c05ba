"""The three levels. The kernel searches; the rules of repetition, which it lacks, are applied here."""

from collections import Counter
from ctypes import CDLL, c_int
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from kinghall.games.arena import Level
from kinghall.games.kernels import load_kernel
from kinghall.games.xiangqi import repetition
from kinghall.games.xiangqi.board import PIECES, Move, Side, legal_moves, read_move, spell
from kinghall.games.xiangqi.position import Position, read_fen
from kinghall.games.xiangqi.view import XiangqiView


class _Strength(NamedTuple):
    mates_within: int  # moves
    plies: int
    nodes: int  # not time, so that a seed gives the same move on any machine
    whim: int  # the most that chance adds to a move's score; a soldier is about 100 and a horse 400


_STRENGTHS: dict[Level, _Strength] = {
    "novice": _Strength(mates_within=1, plies=1, nodes=5_000, whim=160),
    "adept": _Strength(mates_within=2, plies=3, nodes=30_000, whim=30),
    "master": _Strength(mates_within=3, plies=30, nodes=300_000, whim=8),
}
_ATTACKERS = {"R": 9, "C": 4, "N": 4, "P": 1}
_DEADLOCK_PLIES = 40


@cache
def kernel() -> CDLL:
    return load_kernel(Path(__file__).with_name("kernel"))


def decide(view: XiangqiView, level: Level, random: Random) -> str:
    moves = _moves(*(ply.move for ply in view.plies))
    positions = [read_fen(view.start)]
    for move in moves:
        positions.append(positions[-1].after(move))
    now, choices = positions[-1], _moves(*view.choices.split())
    seen = {position.board for position in positions if position.turn != now.turn}
    repeating = {move for move in choices if now.after(move).board in seen}
    winners = {move: _winner_by_repetition(positions, moves, move, view.revision) for move in choices}
    winning = [move for move in choices if winners[move] == now.turn]
    choices = winning or [move for move in choices if winners[move] is None] or choices
    return f"move {spell(_search(now, choices, repeating, _STRENGTHS[level], random))}"


def _winner_by_repetition(
    positions: list[Position], moves: list[Move], move: Move, revision: int
) -> Side | None:
    """By this move, or else by the rival's reply, which may be what completes the mover's own offence."""
    now, rival = positions[-1].after(move), 1 - positions[-1].turn
    positions, moves = [*positions, now], [*moves, move]
    if outcome := repetition.judge(positions, moves, revision):
        return outcome.winner
    times = Counter(position.board for position in positions[-2::-2])
    if max(times.values()) < repetition.last_time(revision) - 1:
        return None
    for reply in legal_moves(now.board, rival):
        outcome = repetition.judge([*positions, now.after(reply)], [*moves, reply], revision)
        if outcome and outcome.winner == rival:
            return rival
    return None


def answer(view: XiangqiView) -> str | None:
    """A bot lets any move be taken back. It draws when behind, or when level and getting nowhere."""
    if view.offer is None or view.seat in (None, view.offer.seat):
        return None
    if view.offer.kind == "undo":
        return "allow"
    position = read_fen(view.fen)
    theirs, own = (_force(position, side) for side in (view.offer.seat, 1 - view.offer.seat))
    is_deadlocked = own <= theirs and position.quiet >= _DEADLOCK_PLIES
    return "draw" if own == 0 or own <= theirs - _ATTACKERS["N"] or is_deadlocked else "decline"


def _force(position: Position, side: int) -> int:
    return sum(_ATTACKERS.get(piece.upper(), 0) for piece in position.board if piece in PIECES[side])


def _moves(*spelled: str) -> list[Move]:
    return list(filter(None, map(read_move, spelled)))


def _search(
    now: Position, choices: list[Move], repeating: set[Move], strength: _Strength, random: Random
) -> Move:
    rows = [(*move, random.randrange(strength.whim), move in repeating) for move in choices]
    packed = (c_int * (4 * len(rows)))(*(number for row in rows for number in row))
    limits = strength.mates_within, strength.plies, strength.nodes
    chosen: int = kernel().choose(now.board.encode(), now.turn, packed, len(rows), *limits)
    return choices[chosen]


def uci_position(view: XiangqiView) -> tuple[str, list[str]]:
    return view.start, [ply.move for ply in view.plies]


def uci_action(view: XiangqiView, move: str) -> str | None:
    return f"move {move}" if move in view.choices.split() else None
