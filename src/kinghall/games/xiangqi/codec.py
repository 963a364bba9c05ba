"""Xiangqi in the public record."""

from collections.abc import Mapping
from typing import Any

from kinghall.games.rules import Setup
from kinghall.games.spec import Layout, RecordCodec
from kinghall.games.xiangqi.hand import SEATS
from kinghall.games.xiangqi.position import OPENING, read_fen
from kinghall.games.xiangqi.rules import MOST_OFFERS
from kinghall.games.xiangqi.view import Options

REASONS = {
    "hand_over": "the game is over",
    "malformed": "an action is `move h2e2`, resign, draw, undo, allow, decline or timeout",
    "not_your_turn": "it is the other side's turn",
    "not_your_piece": "the side has no piece on that point",
    "cannot_reach": "that piece cannot move there",
    "exposes_general": "the move would leave the general in check, or facing the other",
    "offer_stands": "an offer awaits its answer",
    "too_many_offers": f"a side may make {MOST_OFFERS} offers of each kind in a game",
    "no_take_back": "moves are taken back only under the option `take_back`",
    "nothing_to_undo": "the side has made no move",
    "no_offer": "the other side has made no such offer",
}


def read_deal(fields: Mapping[str, Any]) -> Layout:
    return Layout(SEATS, (), {"fen": read_fen(fields.get("fen", OPENING)).fen()})


def write_deal(setup: Setup[Options]) -> dict[str, Any]:
    return {"fen": setup.carry.get("fen", OPENING)}


CODEC = RecordCodec(read_deal, write_deal, REASONS)
