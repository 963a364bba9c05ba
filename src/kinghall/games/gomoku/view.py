"""Gomoku's options, its view and its events. Nothing is hidden from anyone."""

from typing import Literal

from msgspec import Struct

from kinghall.games.boardgame.view import Concluded, Declined, Offer, Offered, Outcome
from kinghall.games.rules import Event, Seat, View


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rule: Literal["freestyle", "renju"] = "freestyle"
    opening: Literal["free", "swap2"] = "free"
    take_back: bool = False


class GomokuView(View, frozen=True, kw_only=True):
    seat: Seat | None
    options: Options
    stones: tuple[str, ...]  # in order, and so black and white by turns
    black: Seat | None  # None until Swap2's choice
    fixed: int  # how many stones came before that choice. They cannot be taken back
    forbidden: tuple[str, ...]  # to black, on its turn
    five: tuple[str, ...]  # the row that won
    offers: tuple[Offer, ...]  # all that were made
    offer: Offer | None  # the one that awaits an answer
    outcome: Outcome | None


class Placed(Event, frozen=True):
    seat: Seat
    point: str
    forbidden: tuple[str, ...]
    five: tuple[str, ...]
    offer: Offer | None  # still standing


class Chose(Event, frozen=True):
    seat: Seat
    black: Seat
    offer: Offer | None


class Retracted(Event, frozen=True):
    kept: int  # stones
    forbidden: tuple[str, ...]


EVENTS = (Placed, Chose, Offered, Declined, Retracted, Concluded)
