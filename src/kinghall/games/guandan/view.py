"""What a Guandan seat may know, and the events that change it."""

from collections.abc import Sequence

from msgspec import Struct

from kinghall.games.cards import Card, Cards
from kinghall.games.guandan.plays import Kind, Play
from kinghall.games.rules import Event, Seat, View
from kinghall.games.shedding.turns import Revealed

REVISION = 2


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    climb: bool = False  # from 2 to A with tribute, rather than each hand at a random level


class Laid(Event, frozen=True):
    """A play and what it was declared as, or with no cards a pass."""

    seat: Seat
    cards: Cards = ()
    kind: Kind | None = None
    top: str = ""

    @property
    def play(self) -> Play:
        assert self.kind is not None
        return Play(self.kind, self.top, len(self.cards))


class Gave(Event, frozen=True):
    """A tribute or its return, which everyone sees."""

    seat: Seat
    to: Seat
    card: Card


class GuandanView(View, frozen=True, kw_only=True):
    seat: Seat | None
    revision: int
    options: Options
    base: int
    level: str
    levels: tuple[str, ...]  # in a climb: of seats 0 and 2, and of seats 1 and 3
    dues: tuple[tuple[Seat, Seat], ...]  # who gives to whom: the tributes, then their returns
    gifts: tuple[Gave, ...]  # the dues paid so far; two of a kind come in either order
    resisters: tuple[Seat, ...]  # 抗贡: who showed the big jokers
    hand: Cards  # empty for a spectator
    counts: tuple[int, ...]
    plays: tuple[Laid, ...]
    out: tuple[Seat, ...]  # in the order in which they went out
    revealed: tuple[Cards, ...]  # empty until the hand is over


EVENTS = (Laid, Gave, Revealed)


def standing(plays: Sequence[Laid], counts: Sequence[int]) -> Laid | None:
    """The play to beat. There is none once every other seat that has cards has passed it."""
    for passes, last in enumerate(reversed(plays)):
        if last.cards:
            others = sum(count > 0 for seat, count in enumerate(counts) if seat != last.seat)
            return last if passes < others else None
    return None
