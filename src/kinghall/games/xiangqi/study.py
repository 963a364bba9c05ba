"""The study's board, which leaves every rule to the hall, and the coach."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.deal import quote
from kinghall.games.practice import Study
from kinghall.games.rules import MalformedError
from kinghall.games.xiangqi import engine
from kinghall.games.xiangqi.board import RED, in_check, legal_moves, read_move, spell
from kinghall.games.xiangqi.notation import name_of, ply_of
from kinghall.games.xiangqi.position import Position, read_fen
from kinghall.games.xiangqi.view import Ply, XiangqiView

STUDY_NODES = 400_000
COACH_NODES = 20_000  # twice for each move, and a whole game must take seconds


class BoardQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    fen: Annotated[str, Meta(max_length=300)]
    moves: Annotated[list[str], Meta(max_length=500)] = []
    thinks: bool = False


class Opinion(Struct, frozen=True):
    """As red sees it."""

    score: int
    chance: float
    mate_in: int | None
    line: tuple[Ply, ...]


class BoardAnswer(Struct, frozen=True):
    fen: str
    is_check: bool
    choices: dict[str, str]  # each move, and its name
    opinion: Opinion | None


def answer(asked: BoardQuestion) -> BoardAnswer:
    now = read_fen(asked.fen)
    for typed in asked.moves:
        if (move := read_move(typed)) is None or not now.allows(move):
            raise MalformedError(f"{quote(typed)} cannot be played there")
        now = now.after(move)
    choices = {spell(move): name_of(now.board, move) for move in legal_moves(now.board, now.turn)}
    opinion = _opinion(now) if asked.thinks and choices else None
    return BoardAnswer(now.fen(), in_check(now.board, now.turn), choices, opinion)


def _opinion(now: Position) -> Opinion:
    found, sign, line = engine.analyse(now, STUDY_NODES), 1 if now.turn == RED else -1, []
    for move in found.line:
        line.append(ply_of(now.board, move))
        now = now.after(move)
    for_red = found._replace(score=sign * found.score)
    return Opinion(for_red.score, for_red.chance, for_red.mate_in, tuple(line))


def appraise(view: XiangqiView, taken: str, _random: Random) -> Appraisal | None:
    if (move := read_move(taken.removeprefix("move "))) is None:
        return None
    best = engine.analyse(now := read_fen(view.fen), COACH_NODES)
    own = best if best.line[0] == move else engine.analyse(now, COACH_NODES // 2, [move])
    best = own if own.score >= best.score else best
    return Appraisal(
        *(Prospect(f"move {spell(one.line[0])}", one.chance, 2 * one.chance - 1) for one in (best, own))
    )


def retell(view: XiangqiView, action: str) -> str:
    move = read_move(action.removeprefix("move "))
    return f"move {name_of(read_fen(view.fen).board, move)}" if move else action


STUDY = Study(
    BoardQuestion, answer, BoardAnswer, is_light=lambda asked: not (asked.thinks or asked.moves[40:])
)
