"""What every board game's view and events are made of."""

from typing import Literal

from msgspec import Struct

from kinghall.games.rules import Event, Seat


class Outcome(Struct, frozen=True):
    winner: Seat | None
    reason: str


class Offer(Struct, frozen=True):
    seat: Seat
    kind: Literal["draw", "undo"]


class Offered(Event, frozen=True):
    offer: Offer


class Declined(Event, frozen=True):
    seat: Seat


class Concluded(Event, frozen=True):
    outcome: Outcome
