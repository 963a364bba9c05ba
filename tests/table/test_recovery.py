import asyncio

from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from kinghall import app
from kinghall.games.registry import GAMES
from kinghall.players import tallies
from kinghall.protocol.notices import Lobby, Moved
from kinghall.store.schema import todos
from tests.sim.stage import Stage, moment, on_turn, play_out, until
from tests.sim.virtual import InlineWorker


async def reconnect(pages):
    for page in pages:
        await page.connect()


async def test_a_restart_keeps_the_hand_and_gives_the_clock_back(database):
    async with Stage(database) as stage:
        pages = await stage.table()
        first = on_turn(pages)
        call = first.acting("call")
        await first.refusal_of(call)
        views = [await page.look() for page in pages]
        await asyncio.sleep(19)
        await stage.restart(down_seconds=3_600)
        await reconnect(pages)
        assert [page.view for page in pages] == views
        assert on_turn(pages).turn.left_ms > 20_000
        assert await first.refusal_of(call) == "repeated"
        await play_out(pages)
        assert "timeout" not in stage.records()[0]["choosers"]


async def test_a_restart_between_header_and_deal_keeps_the_header(sqlite):
    async with Stage(sqlite, pace=0) as stage:
        page = await stage.guest()
        page.reveals = False
        page.join()
        await until(lambda: page.table)
        header, page.reveals = page.table.header, True
        await stage.restart()
        await page.connect()
        assert page.table.header == header
        await play_out([page])
        assert stage.records()[0]["proof"]["nonces"][page.table.seat]


async def test_a_hand_that_nobody_returns_to_is_played_out_and_paid(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        await on_turn(pages).act("call")
        await stage.restart()
        await asyncio.sleep(1_000)
        [record] = stage.records()
        await reconnect(pages)
        assert [page.gold for page in pages] == [9_990 + net for net in record["result"]["net"]]
        assert all(isinstance(page.place, Lobby) for page in pages)


async def test_an_owner_that_was_taken_over_can_no_longer_write(database):
    async with Stage(database) as old:
        pages = await old.table()
        async with Stage(database, seed=1) as new:
            await moment()
            await on_turn(pages).act("call")
            assert not any(page.all(Moved) for page in pages)
            await play_out([await new.tab(page.player_id) for page in pages])


async def test_a_fault_in_the_rules_refunds_that_hand_and_touches_no_other(sqlite, monkeypatch, caplog):
    async with Stage(sqlite) as stage:
        struck, spared = await stage.table(), await stage.table()
        with monkeypatch.context() as patch:
            patch.setitem(vars(GAMES["doudizhu"].rules), "apply", lambda state, *__: {}[repr(state)])
            await on_turn(struck).act("call")
        assert [(page.sheet.reason, page.gold) for page in struck] == [("aborted", 10_000)] * 3
        assert "KeyError" in caplog.text
        assert "'3s'" not in caplog.text
        await play_out(spared)


async def test_a_hand_begun_under_newer_rules_is_refunded(sqlite, monkeypatch):
    async with Stage(sqlite) as stage:
        game = GAMES["doudizhu"]
        with monkeypatch.context() as patch:
            patch.setitem(vars(game), "revision", 99)
            pages = await stage.table()
        await stage.restart()
        await reconnect(pages)
        assert [(page.sheet.reason, page.gold) for page in pages] == [("aborted", 10_000)] * 3


async def test_a_broken_follower_blocks_no_payout_and_later_runs_once(sqlite, monkeypatch):
    def broken(connection, hands):
        follow(connection, hands)
        raise RuntimeError

    follow = tallies.project
    monkeypatch.setattr(app.tallies, "project", broken)
    async with Stage(sqlite, pace=0) as stage:
        [page] = await stage.table(1)
        await play_out([page])
        assert page.gold == 9_990 + page.sheet.net[page.table.seat]
        assert stage.read(lambda connection: tallies.of(connection, page.player_id)) == {}
        monkeypatch.undo()
        await stage.restart()
        await asyncio.sleep(200)
        assert stage.read(lambda connection: tallies.of(connection, page.player_id))["doudizhu"]["hands"] == 1
        assert stage.read(lambda connection: connection.execute(select(todos)).all()) == []


async def test_nobody_loses_a_turn_while_the_database_is_out(sqlite):
    class Unplugged(InlineWorker):
        is_out = False

        async def run(self, work):
            if Unplugged.is_out:
                raise OperationalError("", None, Exception("no space"))
            return await super().run(work)

    async with Stage(sqlite, new_worker=Unplugged) as stage:
        page = on_turn(await stage.table())
        Unplugged.is_out = True
        writing = asyncio.create_task(stage.parts.store.write(lambda _: None))
        await asyncio.sleep(100)
        Unplugged.is_out = False
        await writing
        await asyncio.sleep(19)
        assert await page.act("call") is None
        assert (await page.look()).bids[0].word == "call"
