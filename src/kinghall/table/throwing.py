"""A flower, tea or an egg, thrown from seat to seat. It comes out of the bag, and its target gets nothing."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.games.rules import Refusal, Seat
from kinghall.protocol.notices import Refused, Thrown
from kinghall.protocol.requests import Throw
from kinghall.runtime.actor import Effects
from kinghall.table.members import TableMembers
from kinghall.wallet import ledger
from kinghall.wallet.ledger import Leg
from kinghall.world import World


class Throwing(Struct, frozen=True):
    """The job that pays for a throw, and then its result. A raise would call the hand off."""

    key: str
    player_id: str
    at_ms: int
    thrown: Thrown
    is_paid: bool = False

    def __call__(self, connection: Connection) -> "Throwing":
        thing = self.thrown.thing
        if not (ledger.balance(connection, self.player_id, thing) or ledger.posted(connection, [self.key])):
            return self
        legs = [Leg("player", -1, self.player_id, thing), Leg("sink", 1, None, thing)]
        ledger.post(connection, self.key, legs, self.at_ms)
        return replace(self, is_paid=True)


def begin(effects: Effects[Any], world: World, player_id: str, seat: Seat, throw: Throw) -> Refusal | None:
    if throw.at == seat or throw.at >= len(effects.state.pilots):
        return Refusal("not_here")
    key, thrown = f"throw:{player_id}:{world.new_id()}", Thrown(seat, throw.at, throw.thing)
    effects.writes.append(Throwing(key, player_id, world.clock.now_ms(), thrown))
    return None


def show(effects: Effects[Any], members: TableMembers, throwing: Throwing) -> None:
    for member in members:
        if throwing.is_paid:
            members.tell(effects, member, throwing.thrown)
        elif member.player_id == throwing.player_id:
            members.tell(effects, member, Refused("none_left", {}))
