import asyncio
import multiprocessing
from contextlib import closing
from typing import get_args

import pytest

from kinghall.bots.pool import BUSY_BACKLOG, BotPool, think
from kinghall.games.arena import LADDER, Level
from kinghall.games.registry import GAMES
from kinghall.games.rules import Setup
from kinghall.protocol.match_requests import AddBot, Prepare
from kinghall.store import versions
from kinghall.store.database import open_sqlite
from tests.matches.test_rooms import room
from tests.sim.stage import Stage, play_out, until
from tests.sim.virtual import NOON_IN_SHANGHAI, InlineBots, virtual_world

GAME = GAMES["doudizhu"]
OPTIONS = GAME.options_type()
STATE = GAME.rules.start(Setup(options=OPTIONS, seats=3, deck=GAME.deck, first=0))


def test_a_bot_is_never_handed_the_state():
    with pytest.raises(TypeError, match="only a view"):
        think("doudizhu", STATE, "adept", 0)


@pytest.mark.real_time
async def test_the_pool_outlives_its_worker_and_knows_when_it_is_busy():
    pool, question = BotPool(), ("doudizhu", GAME.rules.view(STATE, 0), "adept", 7)
    try:
        assert await pool.choose(*question) == think(*question)
        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()
        assert await pool.choose(*question) == think(*question)
        crowd = [asyncio.ensure_future(pool.choose(*question)) for _ in range(4 * BUSY_BACKLOG)]
        await asyncio.sleep(0)
        assert pool.is_busy
        await asyncio.gather(*crowd)
        assert not pool.is_busy
    finally:
        pool.close()


def listening(levels, busy):
    class Listening(InlineBots):
        is_busy = busy

        async def choose(self, game, view, level, seed):
            levels.add(level)
            return think(game, view, "novice", seed)

    return Listening


@pytest.mark.parametrize(("busy", "level"), [(False, "master"), (True, "adept")])
async def test_an_arenas_master_thinks_less_in_a_busy_hall(sqlite, busy, level):
    levels, arenas = set(), {"doudizhu": {"wanderer": {"bots": "master"}}}
    async with Stage(sqlite, new_bots=listening(levels, busy), pace=0, arenas=arenas) as stage:
        await play_out(await stage.table(1))
    assert levels == {level}


async def test_a_room_keeps_the_level_that_it_chose_however_busy_the_hall(sqlite):
    levels = set()
    async with Stage(sqlite, new_bots=listening(levels, True), pace=0) as stage:
        [owner] = await room(stage, 1, "doudizhu", bots="master")
        for seat in 1, 2:
            assert await owner.refusal_of(AddBot(seat)) is None
        await owner.refusal_of(Prepare(True))
        await until(lambda: owner.view)
        await play_out([owner])
    assert levels == {"master"}


async def test_a_bot_takes_as_long_over_a_hard_move_as_over_an_easy_one(tmp_path):
    async def took_ms(thinking_seconds):
        class Slow(InlineBots):
            async def choose(self, game, view, level, seed):
                await asyncio.sleep(thinking_seconds * (seed % 2))
                return think(game, view, level, seed)

        database = open_sqlite(tmp_path / f"{thinking_seconds}.db")
        with closing(database):
            with database.writer.begin() as connection:
                versions.upgrade(connection)
            stage = Stage(database, new_bots=Slow)
            # A hand's id holds the time, and goes into its shuffle.
            stage.world = virtual_world(0, NOON_IN_SHANGHAI - asyncio.get_running_loop().time())
            async with stage:
                await play_out(await stage.table(1))
                record = stage.records()[-1]
        return [ms for ms, by in zip(record["took_ms"], record["choosers"], strict=True) if by == "bot"]

    quick, slow = await took_ms(0), await took_ms(0.5)
    assert slow == pytest.approx(quick, abs=5)
    assert max(quick) - min(quick) > 500


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_arena_has_weaker_bots_than_the_one_below(game):
    strengths = [get_args(Level).index(arena.bots) for arena in game.arenas[: len(LADDER)]]
    assert strengths == sorted(strengths)
    assert set(strengths) == {0, 1, 2}
