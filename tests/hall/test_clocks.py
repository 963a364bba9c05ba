import asyncio

from kinghall.games.game import Bank
from tests.sim.stage import Stage, on_turn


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
