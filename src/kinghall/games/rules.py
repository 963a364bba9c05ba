"""The small core through which tables, the referee, bots and recovery play any game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from kinghall.games.cards import Cards

Seat: TypeAlias = int
Carry: TypeAlias = dict[str, int | str]  # what a match keeps between hands; empty for the first

Draw: TypeAlias = Callable[[int], int]  # a whole number below this one, by chance

LAST_HAND = "last_hand"  # a carry with this key ends a room

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")


class View(Struct, frozen=True):
    """What one seat or a spectator may know. Each game builds its own up from nothing."""


class Event(Struct, frozen=True, tag_field="e", tag=str.lower):
    """Something that happened. A view and the events told to its seat give that seat's next view."""


ViewT = TypeVar("ViewT", bound=View)


class Told(Struct, frozen=True, gc=False):
    """An event and who may see it: these seats, or with None everyone, spectators too."""

    event: Event
    seats: frozenset[Seat] | None = None

    def reaches(self, viewer: Seat | None) -> bool:
        return self.seats is None or viewer in self.seats


class Setup(Struct, Generic[OptionsT], frozen=True, kw_only=True):
    options: OptionsT
    seats: int
    deck: Cards  # already shuffled
    base: int = 1
    stacks: tuple[int, ...] | None = None
    first: Seat | None = None
    carry: Carry = {}
    revision: int | None = None  # of the rules; None is the newest


class Prompt(Struct, frozen=True, gc=False):
    """A decision that the table waits for. Its id stays while it waits, and is never reused for that seat."""

    seat: Seat
    id: int
    quick: bool = False  # a yes or no, which gets half a turn's time
    slow: bool = False  # a choice of many cards, which gets twice a turn's time
    forced: str | None = None  # the table says this for the seat, and takes nothing else
    private: bool = False  # asked in a pause: only its seat knows of it, and letting it lapse is not idleness
    renewals: int = 0  # its time starts again when this changes, as when a rival bids meanwhile


class Refusal(Struct, frozen=True):
    """Why not, as a key into the client's catalogues and the values for its blanks."""

    code: str
    params: dict[str, int | str] = {}


class Step(Struct, Generic[StateT], frozen=True, gc=False):
    state: StateT
    action: str  # in its clean spelling, which is what the journal keeps
    events: tuple[Told, ...]


class Line(Struct, frozen=True, gc=False):
    """One line of a result sheet, about the whole hand or about one seat."""

    code: str
    value: int
    seat: Seat | None = None


class Result(Struct, frozen=True, kw_only=True):
    """How a hand ended. Everyone is shown all of it but `counters`, which may tell of hidden cards."""

    net: tuple[int, ...]
    sides: tuple[int, ...]  # seats with the same number played together
    places: tuple[int, ...]  # 1 for the winners, of whom a draw has none
    reason: str
    breakdown: tuple[Line, ...] = ()
    counters: tuple[dict[str, int], ...] = ()  # for each seat: bombs, springs and the like
    void: bool = False  # nobody played: the table deals again
    unplayed: frozenset[Seat] = frozenset()  # seats for which it ended before it was a contest


class MalformedError(ValueError):
    """A record, a deal or an option that no hand could have."""

    code = "bad_position"  # as a page is told


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[OptionsT, StateT, ViewT]):
    """A pure state machine: no clock, no I/O and no randomness of its own. States are immutable."""

    start: Callable[[Setup[OptionsT]], StateT]  # raises `MalformedError` for a setup that is not allowed
    prompts: Callable[[StateT], tuple[Prompt, ...]]  # the decisions awaited; none once the hand is over
    legal: Callable[[StateT, Seat], list[str]]  # everything that the seat may do, out of turn too
    apply: Callable[[StateT, Seat, str], Step[StateT] | Refusal]  # judges any text from any seat
    view: Callable[[StateT, Seat | None], ViewT]  # what the seat may know, or with None a spectator
    result: Callable[[StateT], Result | None]  # None until the hand is over
