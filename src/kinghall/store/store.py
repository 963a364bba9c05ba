"""The one way to the database: jobs are run many together, off the event loop."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar, cast

from msgspec import Struct
from sqlalchemy import Connection, Engine

from kinghall.store.database import Database, for_bulk
from kinghall.store.pauses import Pauses
from kinghall.store.trouble import trouble_in
from kinghall.world import Clock

T = TypeVar("T")
Job: TypeAlias = Callable[[Connection], T]
Listener: TypeAlias = Callable[[Any], None]  # is told a job's result, or what it raised

BATCH_JOBS = 512
RETRY_MS = 500
# A transaction costs as much as several jobs, so a busy lane starts one no oftener than this.
BUSY_JOBS, BUSY_GAP_MS = 4, 8


class Worker(Protocol):
    """Where blocking work runs, one piece at a time."""

    async def run(self, work: Callable[[], T]) -> T: ...

    def close(self) -> None: ...


class Thread:
    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="store")

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, work)

    def close(self) -> None:
        self._executor.shutdown()


class Store:
    def __init__(self, database: Database, clock: Clock, new_worker: Callable[[], Worker] = Thread) -> None:
        self.pauses = Pauses(clock)
        self._writes = _Lane("database", database.writer, clock, new_worker(), self.pauses)
        self._writes.awaiting = self.pauses.awaiting_commit  # a long read holds up no table
        self._reads = _Lane("database's reader", database.reader, clock, new_worker(), self.pauses)

    def guard_writes(self, guard: Job[None]) -> None:
        """From now on every transaction begins with this job, which may raise."""
        self._writes.guards.append(guard)

    async def write(self, job: Job[T]) -> T:
        """Return once the job is durable. One that raises leaves nothing behind.

        A job may run more than once, even after it was committed, so it must be safe to repeat.
        """
        return await self._writes.ask(job)

    def start_write(self, job: Job[Any], listener: Listener) -> None:
        self._writes.submit(job, listener)

    def start_read(self, job: Job[Any], listener: Listener) -> None:
        self._reads.submit(job, listener)

    async def read(self, job: Job[T]) -> T:
        """The job sees one moment, no earlier than this call."""
        return await self._reads.ask(job)

    async def close(self) -> None:
        """Let the commit under way finish. Jobs behind it were never acknowledged, and are dropped."""
        await self._writes.close()
        await self._reads.close()


class Bulk(Struct, Generic[T], frozen=True):
    """A job whose like are cheaper done together. It must not depend on its place among other jobs.

    It may run without being serializable, so it must write each row whose change would make it wrong.
    """

    @classmethod
    def do_all(cls, connection: Connection, jobs: Sequence[Self]) -> list[T]:
        raise NotImplementedError

    def __call__(self, connection: Connection) -> T:
        return self.do_all(connection, [self])[0]


def together(jobs: Sequence[Job[Any]]) -> Job[Any]:
    """They succeed or fail as one, in order. The result is the last one's."""
    return jobs[0] if len(jobs) == 1 else lambda connection: [job(connection) for job in jobs][-1]


def _do(connection: Connection, jobs: Sequence[Job[Any]]) -> list[Any]:
    values: list[Any] = [None] * len(jobs)
    places: defaultdict[type[Bulk[Any]], list[int]] = defaultdict(list)
    for place, job in enumerate(jobs):
        if isinstance(job, Bulk):
            places[type(job)].append(place)
        else:
            values[place] = job(connection)
    for kind, alike in places.items():
        done = kind.do_all(connection, [cast("Bulk[Any]", jobs[place]) for place in alike])
        for place, value in zip(alike, done, strict=True):
            values[place] = value
    return values


class _Lane:
    """Runs all the jobs that are waiting in one transaction."""

    def __init__(self, part: str, engine: Engine, clock: Clock, worker: Worker, pauses: Pauses) -> None:
        self.guards: list[Job[None]] = []
        self.awaiting: Callable[[], AbstractContextManager[None]] = nullcontext
        self._part = part
        self._pauses = pauses
        self._engine, self._bulk_engine = engine, for_bulk(engine)
        self._clock = clock
        self._worker = worker
        self._jobs: list[Job[Any]] = []
        self._listeners: list[Listener] = []
        self._draining: asyncio.Task[None] | None = None

    def ask(self, job: Job[T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = self._clock.new_future()

        def settle(outcome: Any) -> None:
            if not future.done():
                (future.set_exception if isinstance(outcome, Exception) else future.set_result)(outcome)

        self.submit(job, settle)
        return future

    def submit(self, job: Job[Any], listener: Listener) -> None:
        self._jobs.append(job)
        self._listeners.append(listener)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())

    async def close(self) -> None:
        if self._draining is not None:
            self._draining.cancel()
            await asyncio.wait([self._draining])
        self._worker.close()

    async def _drain(self) -> None:
        while self._jobs:
            jobs, listeners = self._jobs[:BATCH_JOBS], self._listeners[:BATCH_JOBS]
            del self._jobs[:BATCH_JOBS], self._listeners[:BATCH_JOBS]
            due_ms = self._clock.steady_ms() + BUSY_GAP_MS
            await self._deliver(jobs, listeners)
            if len(jobs) >= BUSY_JOBS and self._clock.steady_ms() < due_ms:
                await self._clock.sleep(due_ms - self._clock.steady_ms())

    async def _deliver(self, jobs: Sequence[Job[Any]], listeners: Sequence[Listener]) -> None:
        """A batch that fails is halved, until the job at fault stands alone."""
        try:
            values = await self._run_patiently(jobs)
        except Exception as error:
            if half := len(jobs) // 2:
                await self._deliver(jobs[:half], listeners[:half])
                await self._deliver(jobs[half:], listeners[half:])
            else:
                listeners[0](error)
            return
        for listener, value in zip(listeners, values, strict=True):
            listener(value)

    async def _run_patiently(self, jobs: Sequence[Job[Any]]) -> list[Any]:
        """A full disk or a held lock is no job's fault, so everyone waits for it to clear."""

        engine = self._bulk_engine if all(isinstance(job, Bulk) for job in jobs) else self._engine

        def run() -> list[Any]:
            with engine.begin() as connection:
                for guard in self.guards:
                    guard(connection)
                return _do(connection, jobs)

        has_failed = False
        while True:
            try:
                with self.awaiting():
                    values = await self._worker.run(run)
            except Exception as error:
                if (trouble := trouble_in(error)) is None or (trouble == "clash" and len(jobs) > 1):
                    raise
                # The first failure may only be a connection that died while it was idle.
                if trouble != "clash" and (has_failed or trouble != "unreachable"):
                    self._pauses.begin(self._part, trouble, getattr(error, "orig", error))
                    await self._clock.sleep(RETRY_MS)
                has_failed = True
            else:
                self._pauses.end(self._part)
                return values
