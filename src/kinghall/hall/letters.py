"""Owners' addresses, and their letters: plain data, which could cross a network."""

from msgspec import Struct

from kinghall.games.arena import Arena, ArenaId
from kinghall.hall.notices import BaseNotice
from kinghall.hall.requests import Join, Request
from kinghall.players.persona import Persona
from kinghall.players.ties import Ties

CROWD = "crowd"
FOLLOWERS = "followers"


def player_address(player_id: str) -> str:
    return f"player:{player_id}"


def table_address(table_id: str) -> str:
    return f"table:{table_id}"


def arena_address(game: str, arena: ArenaId) -> str:
    return f"arena:{game}:{arena}"


def opener_address(node: str) -> str:
    return f"opener:{node}"


class Tick(Struct, frozen=True):
    """An owner's reminder to look at its work."""


class Ticket(Struct, frozen=True, kw_only=True):
    """To an arena, and from there to a table with room: a player wants a seat."""

    player_id: str
    visit: str
    persona: Persona
    pledge: str | None
    people_only: bool = False
    ties: Ties | None = None  # an arena needs them; a match does not


class Gathered(Struct, frozen=True):
    """To an opener: these people are to have a new table."""

    game: str
    arena: Arena
    tickets: tuple[Ticket, ...]


class Gone(Struct, frozen=True):
    """To an arena or a table: this visit is no longer there. A later visit of the player may be."""

    player_id: str
    visit: str


class Attend(Struct, frozen=True):
    """To a table: the player's page is here, and needs to see everything."""

    player_id: str
    visit: str


class Asked(Struct, frozen=True):
    """To a table: a request from a player's page."""

    player_id: str
    visit: str
    request: Request


class Tell(Struct, frozen=True):
    """To a player: a notice from the owner at `sender`, meant for one visit."""

    sender: str
    visit: str | None
    notice: BaseNotice


class Released(Struct, frozen=True):
    """To a player: they are no longer at this table. With `join`, they go on to a queue."""

    sender: str
    unfinished: bool = False
    join: Join | None = None
    why: str | None = None  # a refusal's code, when it was not their own wish


class Room(Struct, frozen=True):
    """To an arena: a table that lives on has places for this many more people."""

    sender: str
    places: int
    people: tuple[Ties, ...] = ()


class Paid(Struct, frozen=True):
    """To a player: their gold has changed, to this if the sender knows."""

    gold: int | None = None


class Stirred(Struct, frozen=True):
    """To a player: someone else has changed what their lobby shows."""


class Replaced(Struct, frozen=True):
    """To a player's visit: a newer one is taking over."""


class Redial(Struct, frozen=True):
    """To a player's visit: end, so that its page has to show a valid session again."""


class Whereabouts(Struct, frozen=True):
    """To the crowd: a visit is in an arena, in the lobby (None), or no longer `connected`."""

    player_id: str
    visit: str
    arena: str | None = None
    connected: bool = True


class Headcount(Struct, frozen=True):
    """To the crowd: the people in each arena who are connected to another node."""

    node: str
    people: dict[str, int]
