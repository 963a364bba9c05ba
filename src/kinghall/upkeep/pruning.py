"""Forgetting old journals and idle guests, a little at a time. The policy is in docs/hosts/hosting.md."""

import logging
from functools import partial

from sqlalchemy import ColumnElement, Connection, Select, bindparam, exists, select, tuple_

from kinghall.config.schedule import HOUR_MS
from kinghall.config.settings import Keeping
from kinghall.protocol.addresses import match_address, table_address
from kinghall.store import schema
from kinghall.store.database import put_row
from kinghall.store.schema import journal, players
from kinghall.store.statement import Statement
from kinghall.store.store import Store
from kinghall.upkeep import pulse
from kinghall.upkeep.deletion import delete_player
from kinghall.world import Clock, DeniedError

DAY_MS = 24 * HOUR_MS
FIRST_AFTER_MS = 600_000
REST_MS = 20  # between batches
LOOKED_AT_ONCE = 200
ENTRIES_AT_ONCE = 500

_ROUND_FACT = "pruning_round_ms"
_NEXT_OWNER = Statement(
    select(journal.c.owner, journal.c.at_ms)
    .where(journal.c.owner > bindparam("after"))
    .order_by(journal.c.owner, journal.c.seq)
    .limit(1)
)

log = logging.getLogger(__name__)


class Pruner:
    def __init__(self, store: Store, clock: Clock, keeping: Keeping) -> None:
        self._store = store
        self._clock = clock
        self._keeping = keeping

    async def every_day(self) -> None:
        """Until cancelled."""
        await self._clock.sleep(FIRST_AFTER_MS)
        while True:
            try:
                await self.prune(await self._store.write(self._confirm_time))
            except Exception:
                log.exception("Pruning failed, and will be tried again tomorrow")
            await self._clock.sleep(DAY_MS)

    def _confirm_time(self, connection: Connection) -> int:
        """The earlier of this round's time and the last's, so one wrong reading deletes nothing."""
        now_ms = self._clock.now_ms()
        last_ms = connection.scalar(select(schema.facts.c.value).filter_by(name=_ROUND_FACT))
        put_row(connection, schema.facts, name=_ROUND_FACT, value=str(now_ms))
        return min(now_ms, int(last_ms or 0))

    async def prune(self, as_of_ms: int | None = None) -> tuple[int, int]:
        as_of_ms = self._clock.now_ms() if as_of_ms is None else as_of_ms
        entries, guests = await self._journals(as_of_ms), await self._guests(as_of_ms)
        await self._store.write(pulse.forget_dead_nodes)
        if entries or guests:
            fields = {"event": "pruned", "entries": entries, "guests": guests}
            log.info("Pruned %d journal entries and %d idle guests", entries, guests, extra=fields)
        return entries, guests

    async def _journals(self, as_of_ms: int) -> int:
        days, after, pruned = self._keeping.journal_days, "", 0
        before_ms = as_of_ms - days * DAY_MS
        while days and (firsts := await self._store.read(partial(_owners, after=after))):
            after, old = firsts[-1][0], [owner for owner, at_ms in firsts if at_ms < before_ms]
            while old and (
                gone := await self._store.write(partial(_forget, owners=old, before_ms=before_ms))
            ):
                pruned += gone
                await self._clock.sleep(REST_MS)
            await self._clock.sleep(REST_MS)
        return pruned

    async def _guests(self, as_of_ms: int) -> int:
        now_ms, after, pruned = self._clock.now_ms(), "", 0
        idle = _idle_guests(self._keeping, as_of_ms)
        while looked := await self._store.read(partial(_players, after=after)):
            after = looked[-1]
            for guest in await self._store.read(partial(_among, query=idle, ids=looked)):
                pruned += await self._erase(idle, guest, now_ms)
                await self._clock.sleep(REST_MS)
            await self._clock.sleep(REST_MS)
        return pruned

    async def _erase(self, idle: Select[str], guest: str, now_ms: int) -> bool:
        def job(connection: Connection) -> bool:
            if still_idle := bool(_among(connection, idle, [guest])):
                delete_player(connection, guest, now_ms)
            return still_idle

        try:
            return await self._store.write(job)
        except DeniedError:  # they are in a hand or a match
            return False


def _owners(connection: Connection, after: str) -> list[tuple[str, int]]:
    """With the time of each one's first entry. It skips along the key: an index would slow each action."""
    found: list[tuple[str, int]] = []
    while len(found) < LOOKED_AT_ONCE and (rows := _NEXT_OWNER.rows(connection, after=after)):
        [(after, at_ms)] = rows
        found.append((after, at_ms))
    return found


def _forget(connection: Connection, owners: list[str], before_ms: int) -> int:
    live = {
        *map(table_address, connection.scalars(select(schema.open_hands.c.table_id))),
        *map(match_address, connection.scalars(select(schema.matches.c.id))),
    }
    key = journal.c.owner, journal.c.seq
    old = select(*key).where(journal.c.owner.in_(sorted(set(owners) - live)), journal.c.at_ms < before_ms)
    batch = old.order_by(*key).limit(ENTRIES_AT_ONCE).correlate(None)
    return connection.execute(journal.delete().where(tuple_(*key).in_(batch))).rowcount


def _players(connection: Connection, after: str) -> list[str]:
    query = select(players.c.id).where(players.c.id > after).order_by(players.c.id)
    return list(connection.scalars(query.limit(LOOKED_AT_ONCE)))


def _among(connection: Connection, query: Select[str], ids: list[str]) -> list[str]:
    return list(connection.scalars(query.where(players.c.id.in_(ids))))


def _idle_guests(keeping: Keeping, now_ms: int) -> Select[str]:
    sessions, seats, entries = schema.sessions, schema.hand_seats, schema.entries
    played = exists().where(seats.c.player_id == players.c.id)
    last_posting = select(entries.c.posting_key).where(entries.c.player_id == players.c.id)
    last_key = last_posting.order_by(entries.c.id.desc()).limit(1).correlate(players).scalar_subquery()

    def idle_for(days: int) -> ColumnElement[bool]:
        since_ms = now_ms - days * DAY_MS if days else 0
        return (
            (players.c.created_ms < since_ms)
            & ~exists().where(sessions.c.player_id == players.c.id, sessions.c.seen_ms >= since_ms)
            & ~played.where(seats.c.ended_ms >= since_ms)
            & ~exists().where(schema.postings.c.key == last_key, schema.postings.c.at_ms >= since_ms)
        )

    return select(players.c.id).where(
        players.c.deleted_ms.is_(None),
        ~exists().where(schema.accounts.c.player_id == players.c.id),
        (played & idle_for(keeping.guest_days)) | (~played & idle_for(keeping.unplayed_guest_days)),
    )
