"""This process's place in the hall. The oldest node presides, and takes over from any that dies."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from kinghall.cluster import leases
from kinghall.cluster.bus import Bus
from kinghall.cluster.leases import LEASE_MS, Lease
from kinghall.cluster.router import ClusterRouter
from kinghall.hall import Hall
from kinghall.runtime.runtime import Runtime
from kinghall.store.database import Database, postgresql_engine
from kinghall.store.journal import FencedError
from kinghall.store.pauses import Pauses
from kinghall.store.store import Store, Thread
from kinghall.store.trouble import trouble_in
from kinghall.world import HostError, World

T = TypeVar("T")

RENEW_MS = 500
SWEEP_MS = 10_000
_LEASES = "database's table of nodes"

log = logging.getLogger(__name__)


class Node:
    def __init__(self, database: Database, bus_url: str | None, name: str | None, world: World) -> None:
        self.id = world.new_id()
        self._name = name
        self.lost = asyncio.Event()  # the others have taken over, so all that it holds in memory is void
        self._clock = world.clock
        self._bus = None if bus_url is None else Bus(bus_url)
        # Its own connection and thread, so that a renewal never waits behind play, and holds no lock.
        self._engine = postgresql_engine(database.writer.url, "AUTOCOMMIT", "statement_timeout = '3s'")
        self._thread = Thread()
        self._leases: list[Lease] = []
        self._changed = asyncio.Event()
        self._steady_since_ms: int | None = None

    @asynccontextmanager
    async def joined(self, store: Store, hall_id: str) -> AsyncIterator[Runtime]:
        router = (
            Runtime(store, self._clock, self.id)
            if self._bus is None
            else ClusterRouter(store, self._clock, self.id, hall_id, self._bus, self._name)
        )
        with closing(self._thread):
            try:
                if isinstance(router, ClusterRouter):
                    await router.connect()
                await self._ask(lambda db: leases.take(db, Lease(self.id, self._bus is not None)))
                await self._wait_for_loners()
                store.guard_writes(partial(leases.require, self.id))
                router.spawn(self._keep_lease(router, store.pauses))
                yield router
            finally:
                await router.close()
                with suppress(DBAPIError):
                    await self._ask(lambda db: leases.give_up(db, self.id))
                self._engine.dispose()

    async def succeed(self, hall: Hall, store: Store, preside: Callable[[], None]) -> None:
        """Until cancelled: wait to be the oldest, and from then on take up what dead nodes leave."""
        while not self._leases or self._leases[0].node != self.id:
            await self._next_change()
        preside()
        while True:
            try:
                await store.write(partial(leases.adopt_orphans, self.id))
                await hall.take_up(self.id)
            except FencedError:
                return
            except Exception as error:
                log.error("Taking over failed with %s, and will be tried again", type(error).__name__)
            await self._next_change()

    async def _next_change(self) -> None:
        timer = self._clock.call_later(SWEEP_MS, self._changed.set)
        await self._changed.wait()
        self._changed.clear()
        timer.cancel()

    async def _wait_for_loners(self) -> None:
        """A node without a bus must be the only one. The other may be this very hall before a crash."""
        for _ in range(2 * LEASE_MS // RENEW_MS + 2):
            await self._renew()
            if len(self._leases) == 1 or all(lease.has_bus for lease in self._leases):
                return
            await self._clock.sleep(RENEW_MS)
        raise HostError("Another node is using this database. Give every node the same --bus.")

    async def _keep_lease(self, router: Runtime, pauses: Pauses) -> None:
        while True:
            await self._clock.sleep(RENEW_MS)
            known = (
                router.peers() if isinstance(router, ClusterRouter) else set()
            )  # each had its lease by now
            try:
                await self._renew()
            except DBAPIError as error:
                if trouble_in(error) == "read-only":  # an idle hall writes nothing else that would tell
                    pauses.begin(_LEASES, "read-only", error.orig)
                continue
            pauses.end(_LEASES)
            living = {lease.node for lease in self._leases}
            if self.id not in living:
                return self.lost.set()
            if isinstance(router, ClusterRouter) and known - living:
                router.bury(known - living)

    async def _renew(self) -> None:
        """After the database has been out nobody could renew, so nobody is judged for a while."""
        now_ms, since_ms, self._steady_since_ms = self._clock.steady_ms(), self._steady_since_ms, None
        is_steady = since_ms is not None and now_ms - since_ms >= LEASE_MS
        found = await self._ask(lambda db: leases.renew(db, self.id, end_expired=is_steady))
        was_quick = self._clock.steady_ms() - now_ms < LEASE_MS // 2
        self._steady_since_ms = since_ms if since_ms is not None and was_quick else self._clock.steady_ms()
        if found != self._leases:
            self._leases = found
            self._changed.set()

    async def _ask(self, job: Callable[[Connection], T]) -> T:
        def ask() -> T:
            with self._engine.connect() as connection:
                return job(connection)

        return await self._thread.run(ask)
