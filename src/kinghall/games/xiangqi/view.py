"""Xiangqi's options, its view and its events. Nothing is hidden from anyone."""

from typing import Literal

from msgspec import Struct

from kinghall.games.boardgame.view import Concluded, Declined, Offer, Offered, Outcome
from kinghall.games.rules import Event, Seat, View

REVISION = 2


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    take_back: bool = False
    rung: Literal["by_level", 1, 2, 3, 4, 5, 6, 7, 8] = "by_level"  # of the bots' ladder


class Caution(Struct, frozen=True):
    """The position has come so often that once more ends the game."""

    seat: Seat | None  # who must change, or lose; None if it would be a draw
    reason: str


class Ply(Struct, frozen=True):
    move: str  # h2e2
    name: str  # 炮二平五
    check: bool


class XiangqiView(View, frozen=True, kw_only=True):
    seat: Seat | None
    revision: int
    options: Options
    start: str  # as FEN
    plies: tuple[Ply, ...]
    fen: str
    choices: str  # the moves of the side to move, with a space between
    offers: tuple[Offer, ...]  # all that were made
    offer: Offer | None  # the one that awaits an answer
    caution: Caution | None
    outcome: Outcome | None


class Stepped(Event, frozen=True):
    seat: Seat
    ply: Ply
    fen: str
    choices: str
    offer: Offer | None  # still standing
    caution: Caution | None


class Retracted(Event, frozen=True):
    kept: int  # plies
    fen: str
    choices: str
    caution: Caution | None


EVENTS = (Stepped, Offered, Declined, Retracted, Concluded)
