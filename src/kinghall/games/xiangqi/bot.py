"""The ladder of bots. The kernel searches; the rules of repetition, which it lacks, are applied here."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from kinghall.games.arena import Level
from kinghall.games.boardgame import arbiter
from kinghall.games.xiangqi import engine, repetition
from kinghall.games.xiangqi.board import EMPTY, PIECES, Move, Side, legal_moves, read_move, spell
from kinghall.games.xiangqi.position import OPENING, Position, read_fen
from kinghall.games.xiangqi.view import XiangqiView


class Rung(NamedTuple):
    mates_within: int  # moves
    plies: int
    nodes: int
    whim: int  # the most that chance adds to a move's score. A capture gets half of it besides
    oversight: int = 0  # the percentage of the harder replies that it does not see
    has_book: bool = False


LADDER = {
    1: Rung(mates_within=0, plies=1, nodes=5_000, whim=220, oversight=70),
    2: Rung(mates_within=1, plies=1, nodes=5_000, whim=130, oversight=20),
    3: Rung(mates_within=1, plies=2, nodes=10_000, whim=70, oversight=12),
    4: Rung(mates_within=2, plies=3, nodes=30_000, whim=40, oversight=6),
    5: Rung(mates_within=2, plies=5, nodes=30_000, whim=25, oversight=3, has_book=True),
    6: Rung(mates_within=2, plies=60, nodes=15_000, whim=12, has_book=True),
    7: Rung(mates_within=3, plies=60, nodes=90_000, whim=6, has_book=True),
    8: Rung(mates_within=3, plies=60, nodes=500_000, whim=1, has_book=True),
}
RUNG_OF: dict[Level, int] = {"novice": 2, "adept": 4, "master": 8}
BOOK = Path(__file__).with_name("book.json")

_ATTACKERS = {"R": 9, "C": 4, "N": 4, "P": 1}
_DEADLOCK_PLIES = 40


@cache
def _book() -> dict[str, list[str]]:
    """Good moves, by the moves so far."""
    return dict(json.loads(BOOK.read_bytes()))


def decide(view: XiangqiView, level: Level, random: Random) -> str:
    rung = LADDER[RUNG_OF[level] if view.options.rung == "by_level" else view.options.rung]
    known = view.start == OPENING and _book().get(" ".join(ply.move for ply in view.plies))
    if rung.has_book and known:
        return f"move {random.choice(known)}"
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
    return f"move {spell(search(now, choices, repeating, rung, random))}"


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
    return arbiter.reply(view.offer, view.seat, lambda side: _would_draw(read_fen(view.fen), side))


def _would_draw(position: Position, side: Side) -> bool:
    """When behind, or when level and getting nowhere."""
    own, theirs = _force(position, side), _force(position, 1 - side)
    is_deadlocked = own <= theirs and position.quiet >= _DEADLOCK_PLIES
    return own == 0 or own <= theirs - _ATTACKERS["N"] or is_deadlocked


def _force(position: Position, side: int) -> int:
    return sum(_ATTACKERS.get(piece.upper(), 0) for piece in position.board if piece in PIECES[side])


def _moves(*spelled: str) -> list[Move]:
    return list(filter(None, map(read_move, spelled)))


def search(now: Position, moves: list[Move], repeating: set[Move], rung: Rung, random: Random) -> Move:
    def whim(move: Move) -> int:
        return random.randrange(rung.whim) + rung.whim // 2 * (now.board[move[1]] != EMPTY)

    if len(moves) == 1:
        return moves[0]
    choices = [engine.Choice(move, whim(move), move in repeating) for move in moves]
    limits = engine.Limits(rung.plies, rung.nodes, rung.oversight, random.getrandbits(31))
    return engine.choose(now, choices, limits, rung.mates_within).line[0]


def uci_position(view: XiangqiView) -> tuple[str, list[str]]:
    return view.start, [ply.move for ply in view.plies]


def uci_action(view: XiangqiView, move: str) -> str | None:
    return f"move {move}" if move in view.choices.split() else None
