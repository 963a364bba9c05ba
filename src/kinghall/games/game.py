"""The one interface through which tables, the referee, bots and recovery play any game."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar, final, runtime_checkable

from msgspec import Struct

from kinghall.games.arena import Arena, Level
from kinghall.games.cards import Cards
from kinghall.games.quiz import Question

Seat: TypeAlias = int
Carry: TypeAlias = dict[str, int | str]  # what a match keeps between hands; empty for the first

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


class Layout(Struct, frozen=True):
    """A record's deal, as the part of a `Setup` that deals it again."""

    seats: int
    deck: Cards
    carry: Carry = {}


class Prompt(Struct, frozen=True, gc=False):
    """A decision that the table waits for. Its id stays while it waits, and is never reused for that seat."""

    seat: Seat
    id: int
    quick: bool = False  # a yes or no, which gets half a turn's time
    forced: str | None = None  # the table says this for the seat, and takes nothing else


@final
class Refusal(Struct, frozen=True):
    """Why not, as a key into the client's catalogues and the values for its blanks.

    Hot paths ask `type(x) is Refusal`, since an `isinstance` of a struct that fails is five times as slow.
    """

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


class Favour(Struct, frozen=True):
    """A way of playing badly that helps a rival. Everyone does it at times; a cheat picks for whom."""

    name: str
    usual: float  # roughly the share of its chances that honest people take
    betrays: bool = False  # it costs a team-mate too


class Chance(Struct, frozen=True):
    """A decision at which a seat could do these rivals a favour."""

    favour: Favour
    rivals: tuple[Seat, ...]
    taken: bool


class TurnLimit(Struct, frozen=True):
    seconds: int


class Bank(Struct, frozen=True):
    """One allowance for the whole hand, topped up after each decision."""

    seconds: int
    increment_seconds: int


@dataclass(frozen=True)
class Sides:
    """How one deal is played again from every side, to measure a player against a rival."""

    turns: tuple[tuple[Seat, ...], ...] = ((0,), (1,))  # the player's seats each time; the rival has the rest
    opening: tuple[str, ...] = ()  # said before either decides anything
    stack: int | None = None  # in bases

    @property
    def seats(self) -> int:
        return sum(map(len, self.turns))


@dataclass(frozen=True, kw_only=True)
class Profile:
    """The fixed facts about a game."""

    id: str
    revision: int  # raised when the same actions could end differently; `start` still takes every earlier one
    seat_counts: range
    table_size: int  # the seats at an arena's table
    arenas: tuple[Arena, ...]  # lowest first
    timing: TurnLimit | Bank
    trustee: bool  # 托管: a bot plays for an absent player
    options_type: type[Struct]
    view_type: type[View]
    event_types: tuple[type[Event], ...]
    counters: tuple[str, ...]  # the names in `Result.counters`
    house_bases: Mapping[Level, int]  # the most that a player may win in a day from an arena's bots
    any_time: frozenset[str] = frozenset()  # actions that need no prompt, such as 看牌
    lingers: bool = False  # an arena's table lives on between hands, with any of the seat counts
    sealed: bool = False  # cards that were never shown stay secret after the hand
    room_only: frozenset[str] = frozenset()  # options that an arena may not change
    rotates: bool = False  # seats are unequal, so a match moves everyone round after each hand
    least_stack: int = 1  # in bases: the hall deals nobody in with less
    sides: Sides = Sides()
    ends_itself: str | None = None  # the option under which a room may go on until `LAST_HAND`


class MalformedError(ValueError):
    """A record, a deal or an option that no hand could have."""


class Game(Protocol[OptionsT, StateT, ViewT]):
    """A pure state machine: no clock, no I/O and no randomness of its own. States are immutable."""

    @property
    def profile(self) -> Profile: ...

    def deck(self, options: OptionsT) -> Cards:
        """The game's own cards, in the order from which they are shuffled."""

    def opener(self, drawn: Seat, carry: Carry) -> Seat | None:
        """The `first` of a hand at a table, given the seat that the shuffle drew."""

    def start(self, setup: Setup[OptionsT]) -> StateT:
        """Deal. Raises `MalformedError` for a setup that the game does not allow."""

    def prompts(self, state: StateT) -> tuple[Prompt, ...]:
        """The decisions awaited, by seat. There are none once the hand is over."""

    def legal(self, state: StateT, seat: Seat) -> list[str]:
        """Everything that the seat may do, out of turn too."""

    def apply(self, state: StateT, seat: Seat, action: str) -> Step[StateT] | Refusal:
        """Judge any text from any seat of the hand, without listing the legal actions."""

    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What the seat may know, or with None a spectator."""

    def is_in(self, state: StateT, seat: Seat) -> bool:
        """Whether the seat still has a part in the hand. Everyone may know this."""

    def standing_order(self, state: StateT, seat: Seat) -> str | None:
        """What a switch such as 跟到底 would say on the seat's turn. None turns the switch off."""

    def on_timeout(self, state: StateT, seat: Seat) -> str:
        """The action of an awaited seat whose time ran out."""

    def result(self, state: StateT) -> Result | None:
        """None until the hand is over."""

    def carry(self, state: StateT) -> Carry:
        """What a finished hand leaves to the next."""

    def bot(self, view: ViewT, level: Level, random: Random) -> str:
        """A legal action for the awaited seat whose view this is."""

    def chances(self, state: StateT, seat: Seat, action: str) -> list[Chance]:
        """The favours open to the seat, and whether its action, as journalled, does them."""

    def read_deal(self, fields: Mapping[str, Any]) -> Layout:
        """Read a record's own fields, such as `hands`. Raises `MalformedError`."""

    def write_deal(self, setup: Setup[OptionsT]) -> dict[str, Any]:
        """The fields from which `read_deal` gives this deal back."""

    def explain(self, refusal: Refusal) -> str:
        """The refusal as an English sentence, for the referee command."""

    def questions(self, random: Random) -> list[Question]:
        """For the hall's quiz. The rules work out the answers, which hold under every option."""


class Prospect(Struct, frozen=True):
    """What an action promises a seat, as far as the seat can tell."""

    action: str
    chance: float  # of winning the hand, from 0 to 1
    gain: float  # the mean net, in bases; only the differences within one decision are used


class Appraisal(Struct, frozen=True):
    """The master's own choice beside the seat's. They are the same prospect where the two agree."""

    best: Prospect
    taken: Prospect


@runtime_checkable
class Coached(Protocol):
    """A game with this method has a coach (复盘) in its replays."""

    def appraise(self, view: Any, taken: str, random: Random) -> Appraisal | None:
        """Judge a legal action, in its clean spelling, from the view alone. None if it cannot be weighed."""


@runtime_checkable
class Answering(Protocol):
    """A game in which one seat makes offers to another, such as of a draw."""

    def answer(self, view: Any) -> str | None:
        """A bot's reply, out of turn and at once, to an offer that awaits it. It must not search."""


@runtime_checkable
class Leavable(Protocol):
    """A game in which a seat can be done with a hand before the others are."""

    def giving_up(self, state: Any, seat: Seat) -> str | None:
        """The action of a player who walks away, if the seat may take it now."""

    def final_net(self, state: Any, seat: Seat) -> int | None:
        """What the seat has won or lost, once nothing can change that."""


@runtime_checkable
class Engined(Protocol):
    """A game whose master the host may replace with a UCI engine. Ranks are numbered from 0."""

    def uci_position(self, view: Any) -> tuple[str, list[str]]:
        """The FEN of the start, and the moves since."""

    def uci_action(self, view: Any, move: str) -> str | None:
        """None if the engine's move is not legal."""


AnyGame: TypeAlias = Game[Any, Any, Any]
