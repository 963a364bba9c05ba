"""A table's writes. Each is one transaction, and returns only when it is durable."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, select

from kinghall.fair.header import Header
from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.hall import entries, record
from kinghall.hall.entries import Entry, Left, Occasion, Opened
from kinghall.hall.hand import Hand
from kinghall.hall.letters import FOLLOWERS, table_address
from kinghall.hall.needs import Needs
from kinghall.hall.post import Errand, Owner
from kinghall.hall.stakes import Leaving, Settling, Staking, is_followed
from kinghall.players import guests
from kinghall.players.persona import Persona
from kinghall.store import journal
from kinghall.store.schema import hands, open_hands, seats
from kinghall.store.statement import Statement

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


class Scribe:
    def __init__(self, needs: Needs, table_id: str, next_seq: int = 0) -> None:
        self.purses: Mapping[str, int] = {}  # each person's gold after the last hand, where it is known
        self._needs = needs
        self._table_id = table_id
        self._owner = table_address(table_id)
        self._seq = next_seq

    async def open(
        self,
        header: Header,
        secret: str,
        arena: Arena,
        sitters: Sequence[str | Persona],
        turn_seconds: int,
        occasion: Occasion | None = None,
    ) -> Hand:
        """Take the stakes and fix the header. Raises `RangeError` or `SeatedError` for one who cannot sit."""
        revision, now_ms = GAMES[header.game].revision, self._needs.world.clock.now_ms()
        proposed = Opened(
            header=header.text(),
            secret=secret,
            revision=revision,
            arena=arena,
            sitters=tuple(sitters),
            stacks=(),
            occasion=occasion,
            turn_seconds=turn_seconds,
        )
        job = Staking(self._table_id, self._seq, now_ms, self._needs.post.node, header, proposed)
        hand = Hand.open(await self._needs.store.write(job), header)
        self._seq += 1
        return hand

    async def write(self, before: Hand, entry: Entry, hand: Hand) -> None:
        """Journal the entry that leads to `hand`. If that ends it, pay and record it in the same breath."""
        needs = self._needs
        line = self._line(entry)
        if isinstance(entry, Left):
            player_id, net = hand.opened.sitters[entry.seat], before.final_net(entry.seat)
            assert isinstance(player_id, str)
            assert net is not None
            await needs.store.write(Leaving(line, hand.id, player_id, net))
        elif hand.result is None:
            await needs.store.write(line)
        else:
            finished = record.finished(hand, hand.result, line.at_ms)
            self.purses = await needs.store.write(Settling(line, finished, tuple(needs.followers)))
            if is_followed(finished):
                needs.post.send(FOLLOWERS, finished)
        self._seq += 1

    def write_then(self, entry: Entry, owner: Owner, then: Callable[[], None]) -> None:
        """`write` as an errand, for an entry that does not end its hand."""

        def count() -> None:
            self._seq += 1
            then()

        Errand(owner, self._needs.store, self._line(entry), count)

    def _line(self, entry: Entry) -> journal.Append:
        return journal.Append(self._owner, self._seq, self._needs.world.clock.now_ms(), entries.encode(entry))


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


def fate_of(connection: Connection, hand_id: str) -> Literal["open", "finished", "never opened"]:
    if connection.scalar(select(hands.c.id).filter_by(id=hand_id)):
        return "finished"
    return "open" if connection.scalar(select(open_hands.c.id).filter_by(id=hand_id)) else "never opened"


def table_of(connection: Connection, player_id: str) -> str | None:
    """The table at which the player has a stake."""
    table_id: str | None = _TABLE_OF.value(connection, player=player_id)
    return table_id
