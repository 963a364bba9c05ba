"""Xiangqi in the public record."""

from collections.abc import Mapping
from typing import Any

from kinghall.games.boardgame import arbiter
from kinghall.games.boardgame.hand import SEATS
from kinghall.games.rules import Setup
from kinghall.games.spec import Layout, RecordCodec
from kinghall.games.xiangqi.position import OPENING, read_fen
from kinghall.games.xiangqi.view import Options

REASONS = arbiter.REASONS | {
    "malformed": "an action is `move h2e2`, resign, draw, undo, allow, decline or timeout",
    "not_your_piece": "the side has no piece on that point",
    "cannot_reach": "that piece cannot move there",
    "exposes_general": "the move would leave the general in check, or facing the other",
}


def read_deal(fields: Mapping[str, Any]) -> Layout:
    return Layout(SEATS, (), {"fen": read_fen(fields.get("fen", OPENING)).fen()})


def write_deal(setup: Setup[Options]) -> dict[str, Any]:
    return {"fen": setup.carry.get("fen", OPENING)}


CODEC = RecordCodec(read_deal, write_deal, REASONS)
