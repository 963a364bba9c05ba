import asyncio

import pytest
from sqlalchemy import func, select

from kinghall import app
from kinghall.config.settings import Keeping, settle
from kinghall.history import audit
from kinghall.meters import Timings
from kinghall.protocol.requests import Join, Trust
from kinghall.store import schema
from kinghall.store.store import Store
from kinghall.upkeep import pruning
from kinghall.upkeep.flows import Flows
from kinghall.upkeep.pruning import Pruner
from kinghall.upkeep.pulse import Pulse
from kinghall.world import Clock
from tests.sim.virtual import InlineBots, InlineWorker, virtual_world


class Page:
    def __init__(self):
        self.heard = asyncio.Queue()

    def send(self, notice):
        self.heard.put_nowait(type(notice).__name__)

    def close(self, why):
        pass

    async def hear(self, kind):
        while await self.heard.get() != kind:
            pass


@pytest.fixture
def hall(database):
    settings = settle({"turn_seconds": {"doudizhu": 3_600}})
    return app.running(database, settings, virtual_world(), 0, InlineWorker, InlineBots)


async def guest(parts):
    return await parts.sessions.player_id(await parts.sessions.enter("", "home"))


async def seated(parts, *, finishes):
    ask = parts.hall.admit(player_id := await guest(parts), page := Page())
    ask(Join(None))
    await page.hear("Dealt")
    if finishes:
        ask(Trust(on=True))
        await page.hear("Ended")
    await asyncio.sleep(10)
    return player_id


async def test_pruning_keeps_to_its_policy_and_the_audit_stays_clean(hall, monkeypatch):
    monkeypatch.setattr(pruning, "ENTRIES_AT_ONCE", 7)
    monkeypatch.setattr(pruning, "LOOKED_AT_ONCE", 2)
    async with hall as parts:
        idle, member, back = [await guest(parts) for _ in range(3)]
        played = await seated(parts, finishes=True)
        await seated(parts, finishes=False)
        store, start_ms = parts.store, parts.world.clock.now_ms()
        account = dict.fromkeys(("username", "folded", "password_hash", "recovery_hash"), "x")
        await store.write(lambda db: db.execute(schema.accounts.insert().values(player_id=member, **account)))
        seen = (
            schema.sessions.update().filter_by(player_id=back).values(seen_ms=start_ms + 20 * pruning.DAY_MS)
        )
        await store.write(lambda db: db.execute(seen))

        async def after(days, keeping=parts.settings.keeping):
            await Pruner(store, Clock(lambda: start_ms / 1000 + days * 86_400), keeping).prune()
            assert await store.read(lambda db: list(audit.faults(db))) == []
            journals = select(func.count(schema.journal.c.owner.distinct()))
            gone = select(schema.players.c.id).where(schema.players.c.deleted_ms.is_not(None))
            return await store.read(lambda db: (db.scalar(journals), set(db.scalars(gone))))

        assert await after(1_000, Keeping(0, 0, 0)) == await after(6) == (2, set())
        assert await after(8) == (1, set())
        assert await after(31) == await after(31) == (1, {idle})
        assert await after(399) == (1, {idle, back})
        assert await after(401) == (1, {idle, back, played})
        kept = await store.read(lambda db: db.scalars(select(schema.watch.dossiers.c.player_id)).all())
        assert played not in kept

        flows, _ = await Flows(store, parts.settings.calendar).since(parts.settings.calendar.day(start_ms))
        held = (
            select(func.sum(column))
            for column in (schema.balances.c.amount, schema.seats.c.stack + schema.seats.c.fee)
        )
        assert sum(one.made - one.spent for one in flows) == await store.read(
            lambda db: sum(map(db.scalar, held))
        )
        assert {one.source for one in flows} >= {"welcome", "farewell", "fees", "bots"}


async def test_a_clock_that_is_years_ahead_for_one_round_prunes_nobody(hall):
    async with hall as parts:
        await guest(parts)
        seconds = [parts.world.clock.now_ms() / 1000]
        pruner = Pruner(parts.store, Clock(lambda: seconds[0]), parts.settings.keeping)
        await asyncio.sleep(pruning.FIRST_AFTER_MS / 1000 + 5)  # past the hall's own round
        gone = select(func.count()).where(schema.players.c.deleted_ms.is_not(None))
        for years, pruned in ((0, 0), (9, 0), (-9, 0), (9, 0), (0, 1)):
            seconds[0] += years * 365 * 86_400
            start = asyncio.create_task(pruner.every_day())
            await asyncio.sleep(pruning.FIRST_AFTER_MS / 1000 + 5)
            start.cancel()
            assert await parts.store.read(lambda db: db.scalar(gone)) == pruned


async def test_the_pulse_counts_every_live_node_and_times_its_own(database):
    clock, actions = virtual_world().clock, Timings()
    store = Store(database, clock, InlineWorker)
    live = [{"id": node, "joined_ms": 0, "expires_ms": 0, "has_bus": 1} for node in "ab"]
    await store.write(lambda db: db.execute(schema.nodes.insert(), live))
    await Pulse(store, clock, "b", Timings(), lambda: 20).sample()
    await Pulse(store, clock, "dead", Timings(), lambda: 300).sample()
    pulse = Pulse(store, clock, "a", actions, lambda: 1)
    for seconds in [0.0015] * 98 + [0.04] * 2:
        actions.note(seconds)
    await pulse.sample()
    await pulse.sample()
    told = [(one.players, one.actions, one.median_ms, one.p99_ms) for one in pulse.samples]
    assert told == [(21, 100, 2, 50), (21, 0, None, None)]
