"""A table's journal: the job that writes each entry, and the hands that it holds open."""

from collections.abc import Container
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, select

from kinghall.players import guests
from kinghall.players.persona import Persona
from kinghall.protocol.addresses import PROJECTIONS, table_address
from kinghall.runtime.actor import Effects
from kinghall.services import Services
from kinghall.store import journal
from kinghall.store.history import FinishedHand
from kinghall.store.schema import open_hands, seats
from kinghall.store.statement import Statement
from kinghall.table import entries, record
from kinghall.table.entries import Entry, Left, Opened
from kinghall.table.hand import HandState
from kinghall.table.stakes import Leaving, Settling

_TABLE_OF = Statement(
    select(open_hands.c.table_id)
    .join(seats, seats.c.hand_id == open_hands.c.id)
    .where(seats.c.player_id == bindparam("player"))
)


class Unfinished(NamedTuple):
    """A hand as the journal has it."""

    table_id: str
    next_seq: int
    opened: Opened
    later: list[Entry]
    personas: dict[str, Persona]


def write(effects: Effects[Any], services: Services, address: str, entry: Entry, hand: HandState) -> None:
    """The entry that leads to `hand`. Whatever that settles is paid in the same transaction."""
    before: HandState = effects.state
    line = journal.Append(address, before.next_seq, services.world.clock.now_ms(), entries.encode(entry))
    if type(entry) is Left:
        net = before.final_net(entry.seat)
        assert net is not None
        effects.writes.append(Leaving(line, hand.id, hand.people[entry.seat], net))
    elif hand.result is None:
        effects.writes.append(line)
    else:
        finished = record.finished(hand, hand.result, line.at_ms)
        projections = _projections(services, hand, finished)
        effects.writes.append(Settling(line, finished, projections))
        if projections:
            effects.send(PROJECTIONS, finished)
    effects.state = replace(hand, next_seq=before.next_seq + 1)


def _projections(services: Services, hand: HandState, finished: FinishedHand) -> tuple[str, ...]:
    """Friends could arrange any result, so a room's hands reach only the rewards, whose caps bound that."""
    if finished.ending != "played" or finished.match not in (None, "room"):
        return ()
    if finished.match is None:
        has_bots = any(seat.player_id is None for seat in finished.seats)
        names = (*services.projections, *services.slow_projections)
        return tuple(name for name in names if has_bots or name != "house")
    return () if any(acted.action == hand.game.taking_back for acted in hand.actions) else ("rewards",)


def unfinished(connection: Connection, table_ids: Container[str] | None = None) -> list[Unfinished]:
    """At these tables, or at all."""
    found = []
    for row in connection.execute(select(open_hands).order_by(open_hands.c.id)).all():
        if table_ids is not None and row.table_id not in table_ids:
            continue
        bodies = journal.read(connection, table_address(row.table_id), row.first_seq)
        opened, *later = map(entries.decode, bodies)
        assert isinstance(opened, Opened)
        people = [sitter for sitter in opened.sitters if isinstance(sitter, str)]
        personas = {player_id: guests.find(connection, player_id).persona for player_id in people}
        found.append(Unfinished(row.table_id, row.first_seq + len(bodies), opened, later, personas))
    return found


def table_of(connection: Connection, player_id: str) -> str | None:
    """The table at which the player has a stake."""
    table_id: str | None = _TABLE_OF.value(connection, player=player_id)
    return table_id
