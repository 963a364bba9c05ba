"""The turns of a hand, as everyone sees them, and reading them back."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from kinghall.games.cards import Cards
from kinghall.games.game import Event, Seat
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, tally

T = TypeVar("T")


class Played(Event, frozen=True):
    """A play, or with no cards a pass."""

    seat: Seat
    cards: Cards


class Revealed(Event, frozen=True):
    """The hand is over: the cards that each seat still held."""

    hands: tuple[Cards, ...]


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


def put(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
