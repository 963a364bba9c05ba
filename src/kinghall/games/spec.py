"""Everything that the hall knows of a game, as one value. What a game lacks, it leaves out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from msgspec import Struct

from kinghall.games.appraisal import Appraisal
from kinghall.games.arena import Arena, Level
from kinghall.games.boardgame.engines import Gomocup, Uci
from kinghall.games.cards import Cards, read_card
from kinghall.games.favours import Chance
from kinghall.games.practice import Importing, Puzzles, Study
from kinghall.games.quiz import Question
from kinghall.games.rules import Carry, Draw, Event, Refusal, Rules, Seat, Setup, Step, View


class Name(Struct, frozen=True):
    zh: str
    en: str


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
    one_winner: bool = True  # so equal players each win their share of the hands

    @property
    def seats(self) -> int:
        return sum(map(len, self.turns))


class Layout(Struct, frozen=True):
    """A record's deal, as the part of a `Setup` that deals it again."""

    seats: int
    deck: Cards
    carry: Carry = {}


@dataclass(frozen=True)
class RecordCodec:
    """A game's own part of the public record."""

    read_deal: Callable[[Mapping[str, Any]], Layout]  # raises `MalformedError`
    write_deal: Callable[[Setup[Any]], dict[str, Any]]
    reasons: Mapping[str, str]  # each refusal in English; players read the client's catalogues
    read_card: Callable[[str], str | None] = read_card
    in_order: frozenset[str] = frozenset()  # the piles whose order is part of the deal

    def explain(self, refusal: Refusal) -> str:
        return self.reasons[refusal.code].format_map(refusal.params)


@dataclass(frozen=True)
class Leaving:
    """For a game in which a seat can be done with a hand before the others are."""

    giving_up: Callable[[Any, Seat], str | None]  # the action of someone who walks away, if it is allowed now
    final_net: Callable[[Any, Seat], int | None]  # once nothing can change it. Everyone may know it
    at_once: bool = False  # the seat is paid then, though its player stays to watch


@dataclass(frozen=True)
class Pausing:
    """For a game with private prompts. A table stops wherever one could come, whether or not one does."""

    apply: Callable[
        [Any, Seat, str], Step[Any] | Refusal
    ]  # as in `Rules`, but it goes no further than a pause
    is_paused: Callable[[Any], bool]
    resume: Callable[[Any], Step[Any]]  # the step that the clock takes, once no prompt is left
    # A pause between two cards of a deal: it is short and even, and a table asks nobody anything in it.
    is_dealing: Callable[[Any], bool] = lambda _state: False


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec:
    id: str
    name: Name
    revision: int = 1  # raised when the same actions could end differently; `start` takes every earlier one
    rules: Rules[Any, Any, Any]
    codec: RecordCodec
    options_type: type[Struct]
    view_type: type[View]
    event_types: tuple[type[Event], ...]
    counters: tuple[str, ...]  # the names in `Result.counters`

    # The deal
    deck: Cards = ()  # in the order from which it is shuffled
    sealed: bool = False  # cards that were never shown stay secret after the hand
    opener: Callable[[Seat, Carry], Seat | None] = lambda _drawn, _carry: None  # given the shuffle's seat
    # Given the options and the shuffled deck: the deck as it is dealt, and what else chance decides.
    drawing: Callable[[Any, Cards, Draw], tuple[Cards, Carry]] = lambda _options, deck, _draw: (deck, {})
    carry: Callable[[Any], Carry] = lambda _state: {}  # what a finished hand leaves to the next

    # The table
    seat_counts: range
    timing: TurnLimit | Bank
    usual_minutes: int = 2  # of a hand, as the economy's model guesses it
    on_timeout: Callable[[Any, Seat], str]
    partners: bool = False  # seats that face each other play together
    trustee: bool = False  # 托管: a bot plays for an absent player
    any_time: frozenset[str] = frozenset()  # the verbs that need no prompt, such as 看牌
    # What a switch such as 跟到底 would say on the seat's turn. None turns the switch off.
    standing_order: Callable[[Any, Seat], str | None] = lambda _state, _seat: None
    leaving: Leaving | None = None
    pausing: Pausing | None = None

    # Arenas
    arenas: tuple[Arena, ...]  # the ladder, lowest first, and then any others
    house_bases: Mapping[Level, int]  # the most that a player may win in a day from an arena's bots
    lingers: bool = False  # a table lives on between hands, with any of the seat counts
    least_stack: int = 1  # in bases: the hall deals nobody in with less

    # Matches
    room_only: frozenset[str] = frozenset()  # options that an arena may not change
    # A room's owner sets every option. A switch or a `Literal` offers its own values, and any other these.
    room_choices: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    room_defaults: Mapping[str, Any] = field(default_factory=dict)  # where they are not the options' own
    taking_back: str | None = None  # the action that lets a move be taken back
    rotates: bool = False  # seats are unequal, so everyone moves round after each hand
    ends_itself: str | None = None  # the option under which a room may go on until `LAST_HAND`

    # Bots, which are given only a view
    bot: Callable[[Any, Level, Random], str]
    answer: Callable[[Any], str | None] | None = None  # at once, to an offer or to a card just dealt
    appraise: Callable[[Any, str, Random], Appraisal | None] | None = None  # the coach, of an action taken
    # An action as the coach and the console name it, where a verb's sense depends on the seat's view.
    retell: Callable[[Any, str], str] = lambda _view, action: action
    engine: Uci | Gomocup | None = None  # the protocol of one that a host may put in the master's place
    sides: Sides = Sides()

    # 练功
    puzzles: Puzzles | None = None
    study: Study | None = None
    importing: Importing | None = None

    questions: Callable[[Random], list[Question]]  # for the quiz. The answers hold under every option
    # The favours open to a seat, and whether its action does them.
    chances: Callable[[Any, Seat, str], list[Chance]] = lambda _state, _seat, _action: []

    @property
    def table_size(self) -> int:
        """The seats at an arena's table."""
        return self.seat_counts[-1]

    def deal_at_random(self, options: Any, seats: int, random: Random) -> Setup[Any]:
        """For a hand that needs no proof."""
        deck, carry = self.drawing(options, tuple(random.sample(self.deck, len(self.deck))), random.randrange)
        first = self.opener(random.randrange(seats), {})
        return Setup(options=options, seats=seats, deck=deck, first=first, carry=carry)

    def needs_turn(self, action: str) -> bool:
        return action.partition(" ")[0] not in self.any_time

    def is_in(self, state: Any, seat: Seat) -> bool:
        return self.leaving is None or self.leaving.final_net(state, seat) is None
