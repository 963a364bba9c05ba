"""The real hall, its people and its faults, from one seed."""

import asyncio
import logging
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from tests.sim.books import Books
from tests.sim.faults import FarPage, FaultyWorker, Weather
from tests.sim.organiser import Organiser
from tests.sim.people import TOURNAMENT, Person
from tests.sim.stage import Stage
from tests.sim.virtual import VirtualLoop, scratch_sqlite

CALM_SECONDS = 3_600
CONFIG = {"tournaments": {TOURNAMENT: {"players": 4, "hands": 1, "wait_seconds": 20, "bots": "novice"}}}


class BrokenError(AssertionError):
    pass


def simulate(seed, people=12, seconds=300):
    """Returns how often each thing happened, and the finished hands. Raises `BrokenError`."""
    seen, log = Counter(), logging.getLogger("kinghall")
    with tempfile.TemporaryDirectory() as folder, asyncio.Runner(loop_factory=VirtualLoop) as loop:
        database = scratch_sqlite(Path(folder))
        with closing(database), closing(sqlite3.connect(Path(folder) / "hall.sqlite3")) as onlooker:
            books = Books(onlooker, seen)
            log.addHandler(errors := _Errors(books.faults))
            try:
                records = loop.run(_run(database, books, seen, seed, people, seconds))
            except Exception as error:
                books.faults.append(repr(error))
            finally:
                log.removeHandler(errors)
    if books.faults:
        again = f"python -m tests.sim --seed {seed} --people {people} --seconds {seconds} --minutes 0"
        raise BrokenError(f"{books.faults[0]}\nSeed {seed} fails. To repeat it: {again}")
    return seen, records


async def _run(database, books, seen, seed, people, seconds):
    random = Random(seed)
    weather, codes = Weather(random, seen), {"room": "", "pack": "", "competition": "none"}
    stage = Stage(database, seed=seed, new_worker=lambda: FaultyWorker(weather, books.after_commit), **CONFIG)
    async with stage:
        stage.pages += [FarPage(stage, await stage.new_player(), weather, books.told) for _ in range(people)]
        crowd = [Person(page, Random(random.random()), books, codes) for page in stage.pages]
        crowd.append(Organiser(stage, await stage.new_player(), Random(random.random()), codes))
        ends_at, weather.is_calm = asyncio.get_running_loop().time() + seconds, False
        while await _live_until_crash(crowd, weather, ends_at) and not books.faults:
            await stage.restart(down_seconds=random.choice([0, 1, 40]))
        weather.is_calm = True
        for page in stage.pages:
            if page.session is not None:
                page.hang_up()
        await asyncio.sleep(CALM_SECONDS)
        books.close()
        return stage.records()


async def _live_until_crash(crowd, weather, ends_at):
    weather.crash.clear()
    async with asyncio.TaskGroup() as group:
        lives = [group.create_task(person.live()) for person in crowd]
        with suppress(TimeoutError):
            async with asyncio.timeout_at(ends_at):
                await weather.crash.wait()
        for life in lives:
            life.cancel()
    return weather.crash.is_set()


class _Errors(logging.Handler):
    def __init__(self, faults):
        super().__init__(logging.ERROR)
        self._faults = faults

    def emit(self, record):
        self._faults.append(self.format(record))
