"""What actors send each other: plain data, which may cross a network under its class's name."""

from msgspec import Struct

from kinghall.games.arena import Arena
from kinghall.games.rules import Carry
from kinghall.players.persona import Persona
from kinghall.players.ties import Ties
from kinghall.protocol.match_requests import MatchEntry, MemberRequest
from kinghall.protocol.notices import BaseNotice
from kinghall.protocol.requests import Join, Request
from kinghall.store.history import Ending


class Tick(Struct, frozen=True):
    """An actor's reminder to look at its work."""


class FromSession(Struct, frozen=True):
    player_id: str
    session: str


class Ticket(FromSession, frozen=True):
    """To an arena, and from there to a table with room: a player wants a seat."""

    persona: Persona
    pledge: str | None = None
    people_only: bool = False
    ties: Ties | None = None  # an arena needs them; a match does not


class Attend(FromSession, frozen=True):
    """To a table or a match: the player's page is here, and needs to see everything."""


class Gone(FromSession, frozen=True):
    """This session has ended. A later one of the player's may not have."""


class TableRequest(FromSession, frozen=True):
    request: Request


class MatchRequest(FromSession, frozen=True):
    request: MemberRequest


class Entering(FromSession, frozen=True):
    """To the registry, and from there to a match."""

    network: str
    request: MatchEntry
    turned_away: str | None = None  # by this match, which had just started or closed
    leaving: str | None = None  # the address of the match that they are in, which must let them go first
    bound_for: str | None = None


class Pledged(FromSession, frozen=True):
    """To a match: the hash of the member's nonce for their next hand."""

    pledge: str


class Whereabouts(FromSession, frozen=True):
    """To the online counts: the session is in an arena, in the lobby (None), or no longer `connected`."""

    arena: str | None = None
    connected: bool = True


class Headcount(Struct, frozen=True):
    """To the online counts: the people in each arena who are connected to another node."""

    node: str
    people: dict[str, int]


class SpawnTable(Struct, frozen=True):
    game: str
    arena: Arena
    tickets: tuple[Ticket, ...]


class Vacancy(Struct, frozen=True):
    """To an arena: a table that lives on has places for this many more people."""

    sender: str
    places: int
    people: tuple[Ties, ...] = ()


class Played(Struct, frozen=True):
    """To a match: one of its hands has ended, and is in the history."""

    hand: str
    ending: Ending
    nets: tuple[int, ...]
    carry: Carry | None  # None for a hand that was called off
    trusting: tuple[str, ...] = ()  # whose 托管 stays on, if it is to be dealt again


class Proceeded(Struct, frozen=True):
    """To a match: everyone at this hand's table has read its result."""

    hand: str


class Dismiss(Struct, frozen=True):
    """To a table: close, aborting any hand. Those `moving` are about to be shown another."""

    moving: tuple[str, ...] = ()


class Hold(Struct, frozen=True):
    """To a table: stop the clocks and take no action, or go on."""

    on: bool


class CallOff(Struct, frozen=True):
    """To a table: abort the hand, and report that."""


class Reread(Struct, frozen=True):
    """To a competition's table: the organiser may have changed something."""


class Tell(Struct, frozen=True, gc=False):
    """To a player: a notice from the actor at `sender`, meant for one session."""

    sender: str
    session: str | None
    notice: BaseNotice


class Released(Struct, frozen=True):
    """To a player: they are no longer at this table. With `join`, they go on to a queue."""

    sender: str
    unfinished: bool = False
    join: Join | None = None
    why: str | None = None  # a refusal's code, when it was not their own wish


class Paid(Struct, frozen=True):
    """To a player: their gold has changed, to this if the sender knows."""

    gold: int | None = None


class LobbyChanged(Struct, frozen=True):
    """To a player: someone else has changed what their lobby shows."""


class Redial(Struct, frozen=True):
    """To a player: end the session, so that the page starts again from what is durable."""
