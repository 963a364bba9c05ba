import asyncio
import errno

import pytest

from kinghall.config.settings import settle
from kinghall.games.spec import Bank
from tests.sim.stage import Stage, on_turn, until
from tests.sim.virtual import InlineBots, InlineWorker


async def test_a_bank_keeps_what_is_left_and_adds_the_increment_even_across_a_restart(sqlite):
    async with Stage(sqlite) as stage:
        stage.settings.timings["doudizhu"] = Bank(seconds=100, increment_seconds=5)
        pages = await stage.table()
        landlord = on_turn(pages)
        await asyncio.sleep(30)
        await landlord.act("call")
        assert on_turn(pages).turn.left_ms == 100_000
        for _ in range(2):
            await on_turn(pages).act("pass")
        assert round(landlord.turn.left_ms, -3) == 75_000
        await stage.restart()
        await landlord.connect()
        assert round(landlord.turn.left_ms, -3) == 75_000 + 20_000


async def test_the_host_sets_the_length_of_a_turn(sqlite):
    async with Stage(sqlite, turn_seconds={"doudizhu": 45}) as stage:
        assert on_turn(await stage.table()).turn.left_ms == 45_000


async def test_an_open_hand_keeps_its_clock_when_the_host_shortens_it(sqlite):
    async with Stage(sqlite) as stage:
        red, black = await stage.table(2, game="xiangqi")
        await asyncio.sleep(70)
        await red.act("move h2e2")
        stage.settings = settle({"turn_seconds": {"xiangqi": 30}})
        await stage.restart()
        await black.connect()
        assert black.table.banks == pytest.approx((535_000, 600_000), abs=500)


async def test_a_pause_is_charged_to_no_clock(sqlite):
    async with Stage(sqlite) as stage:
        red, black = await stage.table(2, game="xiangqi")
        await asyncio.sleep(10)
        stage.parts.store.pauses.begin("bus", "unreachable", "a test")
        await asyncio.sleep(700)
        stage.parts.store.pauses.end("bus")
        await red.act("move h2e2")
        await black.look()
        assert black.table.banks == pytest.approx((595_000, 600_000), abs=500)


async def test_nor_is_a_commit_that_hangs(sqlite):
    hang = []

    class Hanging(InlineWorker):
        async def run(self, work):
            await asyncio.sleep(hang.pop() if hang else 0)
            return await super().run(work)

    async with Stage(sqlite, new_worker=Hanging) as stage:
        red, black = await stage.table(2, game="xiangqi")
        hang.append(20)
        await stage.parts.store.write(lambda _: None)
        await red.act("move h2e2")
        await black.look()
        assert black.table.banks == pytest.approx((605_000, 600_000), abs=500)


async def test_a_turn_does_not_run_out_before_the_pages_are_back_from_a_pause(sqlite):
    async with Stage(sqlite) as stage:
        page = on_turn(await stage.table())
        await asyncio.sleep(page.turn.left_ms / 1000 - 1)
        stage.parts.store.pauses.begin("bus", "unreachable", "a test")
        stage.parts.store.pauses.end("bus")
        await asyncio.sleep(19)
        assert page.turn
        await asyncio.sleep(3)
        assert not page.turn


def failing_until(seconds):
    class Failing(InlineBots):
        async def choose(self, *question):
            if asyncio.get_running_loop().time() < seconds:
                raise OSError(errno.EMFILE, "Too many open files")
            return await super().choose(*question)

    return Failing


async def against_a_bot(stage):
    [page] = await stage.table(1, game="xiangqi")
    if page.turn:
        await page.act("move h2e2")
    return page


async def test_a_bot_that_cannot_start_is_asked_again_and_does_not_lose_on_time(sqlite, caplog):
    async with Stage(sqlite, new_bots=failing_until(40), turn_seconds={"xiangqi": 10}) as stage:
        page = await against_a_bot(stage)
        await until(lambda: page.turn or page.sheet)
        assert page.sheet is None
        assert caplog.text.count("Too many open files") == 1


async def test_a_hand_whose_bot_never_starts_is_called_off(sqlite):
    async with Stage(sqlite, new_bots=failing_until(10**6)) as stage:
        page = await against_a_bot(stage)
        await until(lambda: page.sheet)
        await asyncio.sleep(1)
        assert (page.sheet.reason, page.gold) == ("aborted", 10_000)
