"""Stand-ins for time, threads and processes, so that a whole hall runs from one seed."""

import asyncio
import selectors
from random import Random

from kinghall.bots.pool import think
from kinghall.store import versions
from kinghall.store.database import open_sqlite
from kinghall.world import Clock, World

NOON_IN_SHANGHAI = 1_767_585_600  # on Monday 2026-01-05


class _Jumping(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting, and nothing is due"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    """Jumps to the next timer instead of waiting for it."""

    def __init__(self):
        self._jumping = _Jumping()
        super().__init__(self._jumping)

    def time(self):
        return self._jumping.now


class SteppedClock(Clock):
    """Its wall can be set, as a machine's can."""

    def __init__(self, start_seconds):
        super().__init__(lambda: self.start_seconds + asyncio.get_running_loop().time())
        self.start_seconds = start_seconds

    def step(self, seconds):
        self.start_seconds += seconds


def virtual_world(seed=0, start_seconds=NOON_IN_SHANGHAI):
    return World(SteppedClock(start_seconds), Random(seed))


def scratch_sqlite(folder):
    """A real database that does not wait for the disk, since no test can cut the power."""
    database = open_sqlite(folder / "hall.sqlite3")
    with database.writer.connect() as connection:
        connection.connection.execute("PRAGMA synchronous=OFF")
    with database.writer.begin() as connection:
        versions.upgrade(connection)
    return database


class InlineWorker:
    """The store's thread. It takes a moment on both sides of the work, so that a crash can fall there."""

    async def run(self, work):
        await asyncio.sleep(0.001)
        value = work()
        await asyncio.sleep(0.001)
        return value

    def close(self):
        pass


class InlineBots:
    is_busy = False

    async def choose(self, game, view, level, seed):
        return think(game, view, level, seed)

    async def run(self, job, *arguments):
        return job(*arguments)

    def close(self):
        pass
