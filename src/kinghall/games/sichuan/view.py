"""What a Sichuan Mahjong seat may know, and the events that change it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from kinghall.games.mahjong.sets import Meld
from kinghall.games.mahjong.tiles import Suit, Tile, Tiles
from kinghall.games.rules import Event, Seat, View

Phase: TypeAlias = Literal["swap", "void", "turn", "claims", "over"]
Cause: TypeAlias = Literal[
    "win", "self_draw", "kong", "hidden", "added", "transfer", "refund", "pig", "unready"
]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Literal["battle", "river"] = "battle"
    swap: bool = True
    cap: Literal[8, 16, 32, 64] = 16
    self_draw: Literal["base", "double"] = "base"
    terminals: bool = False
    concealed: bool = False
    heaven: bool = False


class Discard(Struct, frozen=True, array_like=True):
    """A tile that was offered to the others: a discard, or the fourth tile of a 补杠."""

    seat: Seat
    tile: Tile
    adding: bool
    taken: bool


class Value(Struct, frozen=True):
    """What a win was worth, and the patterns that made it so. 根 is named once for each."""

    times: int
    patterns: tuple[str, ...]


class Chose(Event, frozen=True):
    """A seat has chosen its three tiles, or its void suit. Only it is told which."""

    seat: Seat


class Gave(Event, frozen=True):
    tiles: Tiles


class Swapped(Event, frozen=True):
    pass


class Received(Event, frozen=True):
    tiles: Tiles


class Named(Event, frozen=True):
    suit: Suit


class Voided(Event, frozen=True):
    suits: tuple[Suit, ...]


class Drew(Event, frozen=True, omit_defaults=True):
    seat: Seat
    replacement: bool = False


class Took(Event, frozen=True):
    """The tile that a seat has drawn, or that the dealer is taken to have."""

    tile: Tile


class May(Event, frozen=True):
    """What a seat may now do, other than discard."""

    choices: tuple[str, ...]


class Discarded(Event, frozen=True, omit_defaults=True):
    seat: Seat
    tile: Tile
    adding: bool = False


class Melded(Event, frozen=True):
    seat: Seat
    meld: Meld


class Won(Event, frozen=True):
    seat: Seat
    tile: Tile
    giver: Seat | None  # None for 自摸


class Paid(Event, frozen=True):
    payer: Seat
    payee: Seat
    amount: int
    cause: Cause


class Revealed(Event, frozen=True):
    """The hand is over."""

    hands: tuple[Tiles, ...]
    given: tuple[Tiles, ...]
    values: tuple[Value, ...]  # of each win


class SichuanView(View, frozen=True, kw_only=True):
    seat: Seat | None
    options: Options
    base: int
    dealer: Seat
    swap_to: int
    phase: Phase
    turn: Seat  # during claims, the seat whose tile is on offer
    chosen: tuple[bool, ...]  # who has done with the swap, or with naming a suit
    voids: tuple[Suit, ...]  # empty until all are named
    counts: tuple[int, ...]
    melds: tuple[tuple[Meld, ...], ...]
    discards: tuple[Discard, ...]
    draws: str  # the seat of each draw, as 0 to 3, or for a replacement as a to d
    wins: tuple[Won, ...]
    payments: tuple[Paid, ...]
    revealed: Revealed | None

    # The seat's own. A winning tile has left the hand.
    hand: Tiles
    drawn: Tile | None
    given: Tiles
    received: Tiles
    void: Suit | None
    choices: tuple[str, ...]


EVENTS = (
    Chose,
    Gave,
    Swapped,
    Received,
    Named,
    Voided,
    Drew,
    Took,
    May,
    Discarded,
    Melded,
    Won,
    Paid,
    Revealed,
)
