"""What a Zha Jin Hua seat may know, and the events that change it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from kinghall.games.cards import Cards
from kinghall.games.rules import Event, Seat, View

Status: TypeAlias = Literal["live", "folded", "beaten"]
Bet: TypeAlias = Literal["call", "raise", "compare", "allin"]
Chip: TypeAlias = Annotated[int, Meta(ge=1, le=1_000_000)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=1_000)] = 20
    chips: Annotated[tuple[Chip, ...], Meta(max_length=100)] = (1, 2, 5, 10)


class Paid(Event, frozen=True):
    """A seat put coins in the pot, which leaves the unit at `unit`."""

    seat: Seat
    bet: Bet
    amount: int
    unit: int


class Looked(Event, frozen=True):
    seat: Seat


class Folded(Event, frozen=True):
    seat: Seat


class Compared(Event, frozen=True):
    seat: Seat
    rival: Seat
    loser: Seat


class Round(Event, frozen=True):
    """A new round of betting has begun."""

    round: int


class Shown(Event, frozen=True):
    """A seat's cards, told only to those who may now know them."""

    seat: Seat
    cards: Cards


class Won(Event, frozen=True):
    """The hand is over, and these seats share the pot."""

    seats: tuple[Seat, ...]


Move: TypeAlias = Paid | Looked | Folded | Compared


class Bettor(Struct, frozen=True):
    """All that the table knows about one seat."""

    left: int
    paid: int
    looked: bool = False
    status: Status = "live"
    all_in: bool = False


class ZhajinhuaView(View, frozen=True, kw_only=True):
    seat: Seat | None
    options: Options
    base: int
    dealer: Seat
    round: int
    unit: int
    all_in: int | None  # the amount to be answered, once a seat has gone all in
    bettors: tuple[Bettor, ...]
    moves: tuple[Move, ...]
    hands: tuple[Cards, ...]  # empty for each hand that the viewer may not know
    winners: tuple[Seat, ...]  # empty until the hand is over


EVENTS = (Paid, Looked, Folded, Compared, Round, Shown, Won)
