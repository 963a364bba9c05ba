"""What a Shengji seat may know, and the events that change it."""

from msgspec import Struct

from kinghall.games.cards import Card, Cards
from kinghall.games.rules import Event, Seat, View

DEALT_EACH = 25
KITTY = 8


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    climb: bool = False  # from 2 to A, rather than each hand at a random level
    stops: bool = False  # 必打: in a climb, nobody skips 5, 10 or K
    penalty: bool = False  # a failed throw costs 10 points


class Dealing(Event, frozen=True):
    """Each seat now has so many cards."""

    dealt: int


class Drew(Event, frozen=True):
    """The card that has just been dealt to the seat which is told."""

    card: Card


class Bid(Event, frozen=True):
    seat: Seat
    cards: Cards


class Declared(Event, frozen=True):
    """The bidding is over, and the dealer takes the kitty."""

    dealer: Seat
    trump: str  # a suit, or "n" for none
    turned: Card | None  # the kitty's first card, if nobody bid


class Kitty(Event, frozen=True):
    """Told to the dealer."""

    cards: Cards


class Buried(Event, frozen=True):
    seat: Seat


class Bottom(Event, frozen=True):
    """What was buried. The dealer is told at once, and everyone at the end."""

    cards: Cards


class Misthrown(Event, frozen=True):
    """A throw that failed. The part that is led instead follows."""

    seat: Seat
    cards: Cards
    trick: int  # counted from 0


class Played(Event, frozen=True):
    seat: Seat
    cards: Cards


class Taken(Event, frozen=True):
    """A trick, and the points that were in it."""

    seat: Seat
    points: int


class ShengjiView(View, frozen=True, kw_only=True):
    seat: Seat | None
    options: Options
    base: int
    level: str
    levels: tuple[str, ...]  # in a climb: of seats 0 and 2, and of seats 1 and 3
    dealer: Seat | None  # None while the bidding is to decide it
    dealt: int  # to each seat
    bids: tuple[Bid, ...]
    trump: str | None  # None until the bidding is over
    turned: Card | None
    kitty: Cards  # as it was dealt, and only for the dealer
    bottom: Cards  # as it was buried
    hand: Cards  # empty for a spectator
    counts: tuple[int, ...]
    plays: tuple[Played, ...]  # four to a trick
    tricks: tuple[Taken, ...]
    misthrows: tuple[Misthrown, ...]


EVENTS = (Dealing, Drew, Bid, Declared, Kitty, Buried, Bottom, Misthrown, Played, Taken)
