"""Tells the members of a club, wherever they are in the hall, that one of its tables needs one more."""

from functools import partial

from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.clubs import membership
from kinghall.matches import room_seats
from kinghall.matches.state import State
from kinghall.protocol.addresses import match_address, player_address
from kinghall.protocol.match_notices import Wanted
from kinghall.protocol.messages import Tell
from kinghall.runtime.actor import Effects
from kinghall.store.schema.clubs import clubs


class CallDue(Struct, frozen=True):
    pass


class Callees(Struct, frozen=True):
    club_name: str
    player_ids: list[str]


def needs_one(state: State) -> bool:
    is_gathering = state.club is not None and state.phase == "gathering"
    return is_gathering and len(room_seats.seated(state)) == state.seats - 1


def look_up(effects: Effects[State]) -> None:
    if needs_one(effects.state):
        effects.read = partial(_callees, str(effects.state.club))


def call(effects: Effects[State], callees: Callees) -> None:
    state = effects.state
    wanted = Tell(
        match_address(state.id), None, Wanted(callees.club_name, state.game, state.code, state.seats)
    )
    for player_id in callees.player_ids:
        if player_id not in state.people() and player_id not in state.barred:
            effects.send(player_address(player_id), wanted)


def _callees(club_id: str, connection: Connection) -> Callees:
    name = connection.scalar(select(clubs.c.name).filter_by(id=club_id))
    return Callees(name or "", membership.holders(connection, club_id))
