"""A bad connection, a bad clock or the hall's own trouble costs nobody their match."""

import asyncio

import pytest

from kinghall.config.settings import settle
from kinghall.matches.match import Match
from kinghall.protocol.match_requests import EnterTournament, Prepare, Vote
from kinghall.protocol.requests import Trust
from kinghall.store import history
from kinghall.table import deals
from tests.matches.test_rooms import enter, next_hand, room, start
from tests.sim.stage import Stage, on_turn, play_out, until

DAY = 86_400


async def test_a_room_waits_a_minute_for_someone_away_and_then_they_keep_their_clock(sqlite):
    async with Stage(sqlite) as stage:
        away, friend = await room(stage, 2, "xiangqi", seats=2, hands=4)
        await away.refusal_of(Prepare(True))
        away.hang_up()
        await friend.refusal_of(Prepare(True))
        assert friend.match.waits_ms == pytest.approx(60_000, abs=100)
        await asyncio.sleep(59)
        assert friend.table is None
        await asyncio.sleep(500)
        await away.connect()
        assert (stage.records(), away.turn.left_ms) == ([], pytest.approx(101_000, abs=2_000))


async def test_the_next_game_is_dealt_as_soon_as_the_absent_return(sqlite):
    async with Stage(sqlite) as stage:
        away, friend = pages = await room(stage, 2, "xiangqi", seats=2, hands=4)
        await start(pages)
        away.hang_up()
        await friend.act("resign")
        await asyncio.sleep(15 + 50)
        assert friend.sheet
        await away.connect()
        await asyncio.sleep(4)
        assert (friend.sheet, away.table.hand) == (None, friend.table.hand)


async def test_nothing_is_dealt_or_started_while_the_hall_is_paused(sqlite):
    async with Stage(sqlite) as stage:
        pages = await room(stage, 2, "xiangqi", seats=2, hands=4)
        await start(pages)
        entrants = [await enter(stage, EnterTournament("quick")) for _ in range(4)]
        await pages[0].act("resign")
        stage.parts.store.pauses.begin("bus", "unreachable", "a test")
        cut_off = [pages[1], *entrants[2:]]
        for page in cut_off:
            page.hang_up()
        await asyncio.sleep(300)
        stage.parts.store.pauses.end("bus")
        await asyncio.sleep(10)
        assert (len(stage.records()), bool(pages[0].sheet), entrants[0].match.phase) == (1, True, "gathering")
        for page in cut_off:
            await page.connect()
        await until(lambda: entrants[0].match.phase == "playing")
        assert sum(not one.bot for one in entrants[0].match.contenders) == 4


@pytest.mark.parametrize("step", [DAY, -DAY])
async def test_a_step_of_the_machines_clock_changes_no_wait(sqlite, step):
    async with Stage(sqlite, turn_seconds={"doudizhu": 600}) as stage:
        voters, [waiter] = await room(stage), await room(stage, 1)
        await start(voters)
        await voters[0].refusal_of(Vote(True))
        entrant = await enter(stage, EnterTournament("quick"))
        stage.world.clock.step(step)
        await asyncio.sleep(50)
        assert [page.match.phase for page in (voters[0], waiter, entrant)] == ["playing", *["gathering"] * 2]
        await asyncio.sleep(12)
        assert [page.match.phase for page in (voters[0], waiter, entrant)] == ["over", "gathering", "playing"]


async def test_a_room_that_nobody_touches_closes_after_twelve_hours(sqlite):
    async with Stage(sqlite) as stage:
        [owner] = await room(stage, 1)
        await asyncio.sleep(DAY / 2 + 5)
        assert owner.match is None


async def test_a_match_keeps_the_clock_that_it_began_with(sqlite):
    async with Stage(sqlite) as stage:
        pages = await room(stage, 2, "xiangqi", seats=2)
        await start(pages)
        stage.settings = settle({"turn_seconds": {"xiangqi": 30}})
        await stage.restart()
        for page in pages:
            await page.connect()
        await pages[0].act("resign")
        await next_hand(pages[0])
        assert on_turn(pages).turn.left_ms == 600_000


@pytest.mark.parametrize("target", [(deals, "fix"), (Match, "shuffle_for"), (history, "load")], ids=str)
async def test_a_fault_around_a_hand_does_not_stall_the_match(sqlite, monkeypatch, target):
    def fail(*_, **__):
        monkeypatch.undo()
        raise RuntimeError("once")

    async with Stage(sqlite) as stage:
        pages = await room(stage, 2, "paodekuai", seats=2, hands=1)
        monkeypatch.setattr(*target, fail)
        await start(pages)
        await play_out(pages)
        await until(lambda: pages[0].match.phase == "over", seconds=40)
        assert len(pages[0].match.sheet) == 1


@pytest.mark.parametrize("in_room", [False, True])
async def test_a_redeal_leaves_the_trustee_on(sqlite, in_room):
    async with Stage(sqlite) as stage:
        pages = await (room(stage) if in_room else stage.table())
        if in_room:
            await start(pages)
        trusting = on_turn(pages)
        await trusting.act("pass")
        await trusting.refusal_of(Trust(True))
        for _ in range(2):
            await on_turn(pages).act("pass")
        assert trusting.sheet.void
        await next_hand(trusting)
        await trusting.look()
        seats = range(3)
        assert [one.trustee for one in trusting.table.sitters] == [at == trusting.table.seat for at in seats]
