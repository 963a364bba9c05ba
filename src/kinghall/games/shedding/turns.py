"""The turns of a hand, as everyone sees them, and reading them back."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from kinghall.games.cards import Cards
from kinghall.games.rules import Event, Seat, Told
from kinghall.games.shedding.holding import Holding, cards_of, tally_of
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, tally

T = TypeVar("T")


class Played(Event, frozen=True, gc=False, omit_defaults=True):
    """A play, or with no cards a pass."""

    seat: Seat
    cards: Cards
    stands: str = ""  # a rank for each wild card among them, unless all are themselves


class Revealed(Event, frozen=True):
    """The hand is over: the cards that each seat still held."""

    hands: tuple[Cards, ...]


class Laid(Struct, frozen=True, gc=False):
    """A seat's cards on the table, or its pass, in each form that a step needs."""

    tally: Tally
    action: str
    turns: tuple[Played]
    events: tuple[Told]


@lru_cache(maxsize=1 << 13)
def lay(seat: Seat, cards: Holding, stands: str = "") -> Laid:
    played = Played(seat, cards_of(cards), stands)
    action = "play " + " ".join(played.cards) + (stands and f" = {stands}") if cards else "pass"
    return Laid(tally_of(cards), action, (played,), (Told(played),))


def read_back(
    turns: Sequence[Played], reading: Callable[[Tally, Play | None], Play]
) -> Iterator[tuple[Seat, Play]]:
    """The plays, without the passes. Cards that read in several ways mean what they meant in their trick."""
    last_seat, last_play = None, None
    for turn in turns:
        if turn.cards:
            last_play = reading(tally(turn.cards), None if turn.seat == last_seat else last_play)
            last_seat = turn.seat
            yield last_seat, last_play


def read_turns(turns: Sequence[Played], reading: Callable[[Tally, Play | None], Play]) -> list[Play | None]:
    """The same, with None for each pass."""
    plays = read_back(turns, reading)
    return [next(plays)[1] if turn.cards else None for turn in turns]


def standing(turns: Sequence[Play | None], seats: int) -> Play | None:
    """The play that the next seat has to beat."""
    return next((play for play in reversed(turns[1 - seats :]) if play), None)


def put(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
