"""What the hall tells a page. Notices name seats, never players."""

from typing import Literal, TypeAlias

from msgspec import Struct

from kinghall.config.rewards import Throwable
from kinghall.config.sign import Sign
from kinghall.fair.proof import Nonces, Opening
from kinghall.games.arena import ArenaId
from kinghall.games.rules import Event, Line, Result, Seat, View
from kinghall.players.persona import Persona


class BaseNotice(Struct, frozen=True, tag_field="t", tag=str.lower, omit_defaults=True):
    pass


class Farewell(Struct, frozen=True):
    """Not for the page: its socket is to be closed."""

    why: Literal["replaced", "failed"]


class Arena(Struct, frozen=True, array_like=True):
    """What the lobby shows of one. Every visit is sent them all, so their rules come with the table."""

    id: ArenaId
    base: int
    fee: int
    min_gold: int
    max_gold: int | None


class Listing(Struct, frozen=True):
    game: str
    arenas: tuple[Arena, ...]


class Welcome(BaseNotice, frozen=True):
    """The first notice on a socket. `Lobby` or `Table` follows."""

    name: str
    avatar: int
    gold: int
    last_game: str
    games: tuple[Listing, ...]
    sign: Sign


class News(BaseNotice, frozen=True):
    """The lobby's red dots have changed."""


class Purse(BaseNotice, frozen=True):
    """The player's gold, counting the stack at a table."""

    gold: int


class Crowd(BaseNotice, frozen=True):
    """For each game, the people connected in each of its arenas. Sent only to the lobby."""

    people: dict[str, tuple[int, ...]]


class Lobby(BaseNotice, frozen=True):
    """The player is in the lobby. If a hand that they left is `unfinished`, any `Join` returns to it."""

    unfinished: bool


class Waiting(BaseNotice, frozen=True):
    """The player is in an arena's queue, and leaves it if the socket closes."""

    game: str
    arena: ArenaId
    people: int
    seats: int
    bots_in_ms: int | None  # None for a player who waits for people only


class Sitter(Struct, frozen=True):
    name: str
    avatar: int
    stack: int
    bot: bool
    away: bool
    trustee: bool


class Turn(Struct, frozen=True, array_like=True, gc=False):
    seat: Seat
    prompt: int
    left_ms: int


class Sheet(Struct, frozen=True):
    """The public part of a result. After a void hand the table deals again by itself."""

    net: tuple[int, ...]
    sides: tuple[int, ...]
    places: tuple[int, ...]
    reason: str
    breakdown: tuple[Line, ...]
    fee: int
    void: bool


def sheet_of(result: Result, fee: int) -> Sheet:
    return Sheet(result.net, result.sides, result.places, result.reason, result.breakdown, fee, result.void)


class Table(BaseNotice, frozen=True):
    """All that the player may know of their table. It replaces the page's state, and numbering restarts."""

    id: str
    game: str
    arena: ArenaId
    hand: str
    header: str  # the exact text that the shuffle hashes
    seat: Seat | None  # None for a player who is watching
    sitters: tuple[Sitter, ...]
    view: View | None  # None until the nonces are in
    turns: tuple[Turn, ...]
    sheet: Sheet | None
    lingers: bool = False  # the table deals again by itself
    next_in_ms: int | None = None
    standing: bool = False
    leaving: bool = False
    match: str | None = None  # its kind, for a hand played for points
    nonces: Nonces = ()
    opening: Opening | None = None
    banks: tuple[
        int, ...
    ] = ()  # under a chess clock, the ms that each seat's next or present turn starts with
    node: str | None = None  # the name of the table's node, for a page whose socket is on another


class Dealt(BaseNotice, frozen=True):
    n: int  # 1 for the first notice after `Table`, then 2, and so on
    view: View
    turns: tuple[Turn, ...]
    nonces: Nonces  # told now, so that the hall cannot choose later which to leave out
    banks: tuple[int, ...] = ()


class Moved(BaseNotice, frozen=True, gc=False):
    """An action is durable. Its sender gets the action's id back as `ack`."""

    n: int
    events: tuple[Event, ...]
    turns: tuple[Turn, ...]
    ack: int | None = None
    banks: tuple[int, ...] = ()


class Presence(BaseNotice, frozen=True):
    n: int
    seat: Seat
    away: bool
    trustee: bool


class Ended(BaseNotice, frozen=True):
    n: int
    sheet: Sheet
    next_in_ms: int | None = None  # until the table deals again, if it will
    opening: Opening | None = None
    unmasked: tuple[Persona, ...] = ()  # by seat, where names were masked


class Switches(BaseNotice, frozen=True):
    """The player's own switches have changed. Nobody else is told."""

    n: int
    standing: bool
    leaving: bool


class Taken(BaseNotice, frozen=True):
    """The switch with this id has been set."""

    id: int


class Said(BaseNotice, frozen=True):
    """Not numbered: a phrase that is lost is not missed."""

    seat: Seat
    phrase: int


class Thrown(BaseNotice, frozen=True):
    """It has been paid for. Like a phrase, it is not numbered."""

    seat: Seat
    at: Seat
    thing: Throwable


class Pulse(BaseNotice, frozen=True):
    """The answer to `Beat`: the number of the last notice sent from the table, or 0."""

    n: int


class Paused(BaseNotice, frozen=True):
    """The hall cannot save play just now. It says so every second, and once more when it can."""

    on: bool


class Refused(BaseNotice, frozen=True):
    """A request changed nothing. `id` is that of the refused action or switch."""

    code: str
    params: dict[str, int | str]
    id: int | None = None


Notice: TypeAlias = (
    Welcome
    | Purse
    | News
    | Crowd
    | Lobby
    | Waiting
    | Table
    | Dealt
    | Moved
    | Presence
    | Ended
    | Switches
    | Taken
    | Said
    | Thrown
    | Pulse
    | Paused
    | Refused
)
