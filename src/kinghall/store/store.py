"""The one door to the database: jobs are committed many together, off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from kinghall.store.database import Database
from kinghall.world import Clock

T = TypeVar("T")
Job: TypeAlias = Callable[[Connection], T]

BATCH_JOBS = 512
RETRY_MS = 500

log = logging.getLogger(__name__)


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


class _Waiting(NamedTuple):
    job: Job[Any]
    outcome: asyncio.Future[Any]


class Store:
    def __init__(self, database: Database, clock: Clock, new_worker: Callable[[], Worker] = Thread) -> None:
        self._database = database
        self._clock = clock
        self._writer = new_worker()
        self._reader = new_worker()
        self._waiting: list[_Waiting] = []
        self._draining: asyncio.Task[None] | None = None

    async def write(self, job: Job[T]) -> T:
        """Return once the job is durable. One that raises leaves nothing behind.

        A job may run more than once, even after it was committed, so it must be safe to repeat.
        """
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(job, outcome))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await outcome

    async def read(self, job: Job[T]) -> T:
        def look() -> T:
            with self._database.reader.begin() as connection:
                return job(connection)

        return await self._reader.run(look)

    async def close(self) -> None:
        """Let the commit under way finish. Jobs behind it were never acknowledged, and are dropped."""
        if self._draining is not None:
            self._draining.cancel()
            await asyncio.wait([self._draining])
        self._writer.close()
        self._reader.close()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:BATCH_JOBS], self._waiting[BATCH_JOBS:]
            await self._deliver(batch)

    async def _deliver(self, batch: Sequence[_Waiting]) -> None:
        try:
            values = await self._commit_patiently([waiting.job for waiting in batch])
        except Exception as error:
            if len(batch) > 1:
                for waiting in batch:
                    await self._deliver([waiting])
            elif not batch[0].outcome.done():
                batch[0].outcome.set_exception(error)
            return
        for waiting, value in zip(batch, values, strict=True):
            if not waiting.outcome.done():
                waiting.outcome.set_result(value)

    async def _commit_patiently(self, jobs: Sequence[Job[Any]]) -> list[Any]:
        """A full disk or a held lock is no job's fault, so everyone waits for it to clear."""

        def commit() -> list[Any]:
            with self._database.writer.begin() as connection:
                return [job(connection) for job in jobs]

        warned = False
        while True:
            try:
                return await self._writer.run(commit)
            except OperationalError as error:
                if getattr(error.orig, "sqlite_errorname", "") == "SQLITE_ERROR":
                    raise  # SQLite files a mistaken statement under the same class
                if not warned:
                    log.warning("Play is paused until the database can be written: %s", error.orig)
                warned = True
                await self._clock.sleep(RETRY_MS)
