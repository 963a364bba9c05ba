"""Many people come, play, stall and go, while the hall crashes under them."""

import asyncio
from collections import Counter
from random import Random

import pytest
from sqlalchemy import func, select

from kinghall.games.registry import GAMES
from kinghall.hall.notices import Ended, Lobby, Moved, Table
from kinghall.hall.requests import Leave, Trust
from kinghall.store import schema
from kinghall.store.database import open_sqlite
from kinghall.store.versions import upgrade
from tests.sim.stage import Stage
from tests.sim.virtual import VirtualLoop


async def live(page, random, acknowledged):
    while True:
        await asyncio.sleep(random.expovariate(1))
        whim = random.random()
        if page.visit is None:
            await page.connect()
        elif whim < 0.01:
            page.hang_up()
            await asyncio.sleep(random.expovariate(1 / 30))
        elif whim < 0.015:
            page.ask(random.choice([Leave(), Trust(True), Trust(False)]))
        elif isinstance(page.place, Lobby) or (isinstance(page.place, Table) and page.sheet):
            page.join(game=random.choice(list(GAMES)), people_only=whim < 0.2)
        elif isinstance(page.place, Table) and page.turn:
            await take_turn(page, random, acknowledged)


async def take_turn(page, random, acknowledged):
    page.view = None
    if await page.look() is None or not page.turn:
        return
    act = page.acting(GAMES[page.table.game].bot(page.view, "novice", random))
    seat, seen = page.table.seat, len(page.notices)
    if random.random() < 0.1:
        page.ask(act)
    await page.refusal_of(act)
    acks = [notice for notice in page.notices[seen:] if isinstance(notice, Moved) and notice.ack == act.id]
    assert len(acks) <= 1
    acknowledged[act.hand, seat] += len(acks)


async def simulate(database, seed, people=24, crashes=6):
    random, acknowledged = Random(seed), Counter()
    async with Stage(database, seed=seed) as stage:
        pages = [await stage.guest() for _ in range(people)]
        for _ in range(crashes):
            async with asyncio.TaskGroup() as crowd:
                lives = [
                    crowd.create_task(live(page, Random(random.random()), acknowledged)) for page in pages
                ]
                await asyncio.sleep(random.uniform(10, 120))
                for life in lives:
                    life.cancel()
            await stage.restart(down_seconds=random.uniform(0, 60))
            assert stage.faults() == []
        await asyncio.sleep(3_600)  # a calm in which every hand must end
        for table in (schema.open_hands, schema.seats, schema.todos):
            assert stage.read(lambda db, table=table: db.scalar(select(func.count()).select_from(table))) == 0
        return stage.records(), acknowledged, pages


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_acknowledged_is_lost_and_the_audit_is_clean(sqlite, seed, caplog):
    records, acknowledged, pages = await simulate(sqlite, seed)
    kept = Counter(
        (record["id"], seat)
        for record in records
        for (seat, _), by in zip(record["actions"], record["choosers"], strict=True)
        if by == "person"
    )
    assert acknowledged <= kept
    told = {notice.sheet.net for page in pages for notice in page.all(Ended)}
    assert told <= {tuple(record["result"]["net"]) for record in records}
    assert len(records) > 20
    assert acknowledged.total() > 500
    assert {"person", "bot", "timeout", "trustee"} <= {by for record in records for by in record["choosers"]}
    assert not any(page.farewell == "failed" for page in pages)
    assert caplog.text == ""


def test_a_seed_repeats(tmp_path):
    def deals(name):
        database = open_sqlite(tmp_path / name)
        with database.writer.begin() as connection:
            upgrade(connection)
        with asyncio.Runner(loop_factory=VirtualLoop) as loop:  # its own, so that both runs start at one time
            records, _, _ = loop.run(simulate(database, seed=9, people=6, crashes=2))
        database.close()
        return records

    assert deals("one") == deals("other") != []
