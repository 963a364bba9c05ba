"""Takes one page's requests to wherever its player is."""

from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.competitions import keeping
from kinghall.games.rules import Refusal
from kinghall.matches.featured import featured_hand
from kinghall.players import guests, sanctions
from kinghall.players.networks import LOAD
from kinghall.players.sanctions import Restraints
from kinghall.protocol.addresses import MATCH_REGISTRY, table_address
from kinghall.protocol.match_requests import (
    Chat,
    EnterCompetition,
    EnterRoom,
    Invite,
    MatchEntry,
    MemberRequest,
    Spectate,
)
from kinghall.protocol.messages import Entering, MatchRequest, Ticket
from kinghall.protocol.notices import Pulse, Refused
from kinghall.protocol.requests import (
    Act,
    BaseRequest,
    Beat,
    Join,
    Leave,
    Ready,
    Reveal,
    Say,
    Sync,
    Throw,
    id_of,
)
from kinghall.runtime.actor import Actor, Effects, Failed, Started
from kinghall.sessions.joining import Joining, Vetting
from kinghall.sessions.place import HungUp, Place
from kinghall.sessions.rates import Rates
from kinghall.table import journal

MOVE_MS = 1_000  # for a new socket's session to find the table


class _Moved(Struct, frozen=True):
    pass


class Requeue(Struct, frozen=True):
    """A table has sent the player on to a queue. If that refuses them, they are in the lobby."""

    join: Join


class _Spectating(Struct, frozen=True):
    table: str | None
    ticket: Ticket


class _Cleared(Struct, frozen=True):
    request: BaseRequest
    restraints: Restraints


class PlayerSession(Actor[None]):
    def __init__(self, place: Place, rates: Rates) -> None:
        super().__init__(place.session_address, None, is_local=True)
        self._place = place
        self._rates = rates
        self._has_left = False  # since they last asked for a seat

    def handle(self, message: Any) -> Effects[None]:
        effects, place = Effects(None), self._place
        match message:
            case _ if place.is_over:
                effects.retires = True
            case Act() if not place.left_hand and place.ask_table(effects, message):
                pass
            case BaseRequest():
                self._check(effects, message)
            case _Cleared(request, restraints):
                place.restraints = restraints
                if restraints.banned or (restraints.muted and isinstance(request, Say | Throw | Chat)):
                    place.refuse(effects, "banned" if restraints.banned else "muted")
                else:
                    self._route(effects, request)
            case Requeue() if self._has_left:  # their `Leave` crossed it on the way
                place.enter_lobby(effects)
            case Requeue(join):
                self._vet(effects, join, is_from_table=True)
            case Joining():
                self._join(effects, message)
            case _Spectating(table, ticket) if table and not (place.match or place.queue):
                effects.send(table, ticket)
            case Started():
                effects.wait_for = place.is_known.wait
            # Said at once, `Gone` would show the others a drop and a return.
            case HungUp() if place.may_move and place.table:
                effects.after(MOVE_MS, _Moved())
            case HungUp() | _Moved():
                place.end(effects, None)
            case Failed():
                place.end(effects, "failed")
        return effects

    def _check(self, effects: Effects[None], request: BaseRequest) -> None:
        """A new sanction makes the page dial again, so only the lapse of an old one need be looked for."""
        place = self._place
        is_restrained = place.restraints.banned or place.restraints.muted
        if code := self._rates.objection(place.player_id, request, is_load=place.network == LOAD):
            place.refuse(effects, code, id_of(request))
        elif is_restrained and isinstance(request, Say | Throw | Chat | Invite | MatchEntry):
            now_ms = place.services.world.clock.now_ms()
            effects.read = lambda db: _Cleared(request, sanctions.in_force(db, place.player_id, now_ms))
        else:
            self._route(effects, request)

    def _route(self, effects: Effects[None], request: Any) -> None:
        place = self._place
        if isinstance(request, Ready | Reveal):
            place.pledge_to_match(effects, request.pledge)
        if isinstance(request, Join | Leave):
            self._has_left = isinstance(request, Leave)
        match request:
            case _ if isinstance(request, MatchEntry):
                self._enter_match(effects, request)
            case Spectate(competition_id):
                effects.read = partial(self._find_featured, competition_id)
            case _ if isinstance(request, MemberRequest):
                if not place.to_match(effects, MatchRequest(*place.sender, request)):
                    place.refuse(effects, "not_here")
            case _ if (not place.left_hand or isinstance(request, Join)) and place.ask_table(
                effects, request
            ):
                pass
            case Join():
                self._vet(effects, request, is_from_table=False)
            case Sync() if place.queue is not None:
                effects.send(place.page, Pulse(0))
            case Leave() | Sync():
                place.enter_lobby(effects)
            case Beat():
                effects.send(place.page, Pulse(0))
            case _ if not isinstance(request, Ready):
                place.refuse(effects, "not_seated", id_of(request))

    def _enter_match(self, effects: Effects[None], entry: MatchEntry) -> None:
        """Only the match that they are in knows whether it would let them go to another room."""
        place = self._place
        if place.match is not None and not isinstance(entry, EnterRoom | EnterCompetition):
            return place.refuse(effects, "in_match")
        if place.queue is not None:
            place.enter_lobby(effects)
        place.is_entering = place.match is None
        return effects.send(
            MATCH_REGISTRY, Entering(*place.sender, place.network, entry, leaving=place.match)
        )

    def _find_featured(self, competition_id: str, connection: Connection) -> _Spectating:
        """Nobody with a seat may spectate, or a TV that is signed in as a player would show their cards."""
        place, competition = self._place, keeping.find(connection, competition_id)
        is_free = journal.table_of(connection, place.player_id) is None
        featured = featured_hand(connection, competition) if competition and is_free else None
        if competition and featured:
            seating = competition.seating(competition.rounds[-1].pairings[featured[0]])
            featured = None if any(one.player_id == place.player_id for one in seating) else featured
        ticket = Ticket(*place.sender, guests.find(connection, place.player_id).persona)
        return _Spectating(table_address(featured[1]) if featured else None, ticket)

    def _vet(self, effects: Effects[None], join: Join, *, is_from_table: bool) -> None:
        effects.read = Vetting(self._place, join, is_from_table, self._place.services.world.clock.now_ms())

    def _join(self, effects: Effects[None], joining: Joining) -> None:
        place, join, verdict = self._place, joining.join, joining.verdict
        place.restraints = joining.restraints
        if place.ask_table(effects, join):  # an earlier tap has found a table meanwhile
            return
        if place.restraints.banned or place.match is not None:
            verdict = Refusal("banned" if place.restraints.banned else "in_match")
        if isinstance(verdict, Refusal):
            effects.send(place.page, Refused(verdict.code, verdict.params))
            if joining.is_from_table:
                place.enter_lobby(effects)
            return
        queue, ticket = verdict
        if not place.services.router.has(queue) and not joining.has_waited:
            effects.wait_for = partial(
                place.services.router.expect, [queue], replace(joining, has_waited=True)
            )
            return
        if ticket.people_only and not join.people_only:
            place.refuse(effects, "no_more_bots")
        if queue != place.queue:
            place.leave_queue(effects)
        place.queue = queue
        place.report(effects, queue)
        effects.send(queue, ticket)
