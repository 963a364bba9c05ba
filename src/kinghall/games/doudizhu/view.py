"""What a Dou Dizhu seat may know, and the events that change it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from kinghall.games.cards import Cards
from kinghall.games.rules import Event, Seat, View
from kinghall.games.shedding.turns import Played, Revealed

Phase: TypeAlias = Literal["bidding", "doubling", "playing", "over"]
Word: TypeAlias = Literal["pass", "bid 1", "bid 2", "bid 3", "call", "grab"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    bidding: Literal["points", "grab"] = "points"
    doubling: bool = False
    extras: Literal["strict", "loose"] = "strict"
    wild: bool = False
    open: bool = False
    clumped: bool = False


class Spoke(Event, frozen=True):
    seat: Seat
    word: Word


class Crowned(Event, frozen=True):
    """The bidding is over, and the landlord takes the bottom cards."""

    seat: Seat
    kitty: Cards
    wild: str  # the rank, or empty


class Opened(Event, frozen=True):
    """明牌: the seat's cards lie open from now on."""

    seat: Seat
    cards: Cards
    times: int


class Answered(Event, frozen=True):
    """A seat has decided on doubling. What it said stays secret until all have."""

    seat: Seat


class Doubled(Event, frozen=True):
    doubles: tuple[bool, ...]


class DoudizhuView(View, frozen=True, kw_only=True):
    seat: Seat | None
    options: Options
    base: int
    phase: Phase
    hand: Cards  # low to high; empty for a spectator
    counts: tuple[int, ...]
    bids: tuple[Spoke, ...]
    landlord: Seat | None
    kitty: Cards  # empty until there is a landlord
    wild: str  # likewise
    opened: tuple[Opened, ...]  # each with the cards that the seat held then
    answered: tuple[bool, ...]
    doubles: tuple[bool, ...]  # empty until all have answered
    plays: tuple[Played, ...]
    revealed: tuple[Cards, ...]  # empty until the hand is over


EVENTS = (Spoke, Crowned, Opened, Answered, Doubled, Played, Revealed)
