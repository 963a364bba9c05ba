"""What a room offers people who play all evening: time, pauses, stand-ins and another match."""

import asyncio

import pytest
from sqlalchemy import select

from kinghall.players import browsers, naming
from kinghall.protocol.match_requests import (
    AddBot,
    EnterRoom,
    Halt,
    OpenRoom,
    Quit,
    Rematch,
    Remove,
    Renamed,
    Sit,
    Vote,
)
from kinghall.protocol.requests import Trust
from kinghall.rewards import chest, counting, tasks
from kinghall.store import schema
from tests.matches.test_rooms import enter, next_hand, room, start
from tests.sim.stage import Stage, moment, on_turn, play_out, until


async def play_match(pages):
    while pages[0].match.phase != "over":
        for page in pages:
            if page.turn:
                await page.take_turn(page.stage.world.random)
        await moment()


def me(page):
    return next(one for one in page.match.contenders if one.number == page.match.me)


async def test_another_match_keeps_the_people_seats_and_rules_and_waits_for_those_still_reading(sqlite):
    async with Stage(sqlite) as stage:
        pages = await room(stage, rules={"doubling": True}, hands=1, turn_seconds=60)
        await start(pages)
        await play_match(pages)
        first, seats = pages[0].match, [me(page).seat for page in pages]
        for page in pages[:2]:
            await page.refusal_of(Rematch())
        await asyncio.sleep(60)
        assert pages[2].match.sheet == first.sheet
        await pages[2].refusal_of(Rematch())
        await until(lambda: pages[0].match.at_table)
        again = pages[0].match
        assert (again.code, again.rules, again.turn_seconds, again.sheet) == (first.code, first.rules, 60, ())
        assert [(me(page).seat, me(page).score) for page in pages] == [(seat, 0) for seat in seats]
        await play_match(pages)
        assert len(pages[0].match.sheet) == 1


async def test_the_seat_of_someone_who_left_is_open_in_the_next_match(sqlite):
    async with Stage(sqlite) as stage:
        pages = await room(stage, hands=1)
        await start(pages)
        await play_match(pages)
        await pages[2].refusal_of(Quit())
        for page in pages[:2]:
            await page.refusal_of(Rematch())
        newcomer = await enter(stage, EnterRoom(pages[0].match.code))
        assert (newcomer.match.phase, me(newcomer).seat) == ("gathering", 2)


@pytest.mark.parametrize(("game", "seats"), [("doudizhu", 3), ("xiangqi", 2), ("sichuan", 4)])
async def test_the_owner_sets_the_turns_time_or_none(sqlite, game, seats):
    async with Stage(sqlite) as stage:
        timed = await room(stage, seats, game, seats=seats, turn_seconds=90)
        untimed = await room(stage, seats, game, seats=seats, turn_seconds=0)
        await start(timed + untimed)
        assert 85_000 < timed[0].turns[0].left_ms <= 90_000
        views = [await page.look() for page in untimed]
        await asyncio.sleep(3 * 3600)
        assert [await page.look() for page in untimed] == views
        hasty = OpenRoom(game, {}, seats, 1, turn_seconds=1)
        assert await (await stage.guest()).refusal_of(hasty) == "malformed"


async def test_a_timed_room_ends_with_the_hand_in_which_its_time_runs_out(sqlite):
    async with Stage(sqlite) as stage:
        pages = await room(stage, hands=0, minutes=10, turn_seconds=0)
        await start(pages)
        await play_out(pages)
        await next_hand(pages[0])
        await pages[0].refusal_of(Halt(True))
        left_ms = pages[0].match.left_ms
        await asyncio.sleep(3600)
        await stage.restart(down_seconds=3600)
        for page in pages:
            await page.connect()
        stage.world.clock.step(86_400)
        await pages[1].refusal_of(Halt(False))
        assert pages[0].match.left_ms == pytest.approx(left_ms, abs=500)
        await asyncio.sleep(600)
        assert (pages[0].match.phase, pages[0].match.left_ms) == ("playing", 0)
        await play_match(pages)
        assert (len(pages[0].match.sheet), pages[0].match.dissolved) == (2, False)


@pytest.mark.parametrize(("game", "seats"), [("doudizhu", 3), ("xiangqi", 2), ("sichuan", 4)])
async def test_a_pause_stops_the_clocks_and_the_bots_across_a_restart(sqlite, game, seats):
    async with Stage(sqlite) as stage:
        pages = await room(stage, seats, game, seats=seats)
        await start(pages)
        await asyncio.sleep(3)
        await pages[0].look()
        mover, left_ms = on_turn(pages), pages[0].turns[0].left_ms
        action = mover.acting(await mover.advice())
        await pages[-1].refusal_of(Halt(True))
        await asyncio.sleep(3600)
        assert (mover.turns, mover.match.held_by) == ((), pages[-1].match.me)
        assert await mover.refusal_of(action) == "on_hold"
        await pages[0].refusal_of(Halt(False))
        assert mover.turns[0].left_ms == pytest.approx(left_ms, abs=500)

        await pages[0].refusal_of(Halt(True))
        await mover.refusal_of(Trust(True))
        view = await mover.look()
        await stage.restart()
        await asyncio.sleep(3600)
        for page in pages:
            await page.connect()
        assert await mover.look() == view
        await pages[0].refusal_of(Halt(False))
        await play_match(pages)


async def test_one_person_cannot_keep_pausing_and_a_watcher_cannot_at_all(sqlite):
    async with Stage(sqlite) as stage:
        *pages, watcher = await room(stage, people=4)
        await start(pages)
        assert await watcher.refusal_of(Halt(True)) == "not_here"
        await pages[0].refusal_of(Halt(True))
        await pages[1].refusal_of(Halt(False))
        assert await pages[0].refusal_of(Halt(True)) == "slow_down"


async def test_a_stand_in_takes_a_seat_and_its_score_from_the_next_hand(sqlite):
    async with Stage(sqlite) as stage:
        *pages, watcher = await room(stage, people=4, hands=3, turn_seconds=0)
        await start(pages)
        await play_out(pages)
        await next_hand(pages[0])
        assert await on_turn(pages).act("bid 1") is None
        owner, _, away = pages
        number, score = away.match.me, me(away).score
        assert await watcher.refusal_of(Sit(2)) == "seat_taken"
        assert await owner.refusal_of(Remove(number)) == "under_way"
        away.hang_up()
        await owner.refusal_of(Remove(number))
        assert await watcher.refusal_of(Sit(2)) is None
        assert (watcher.match.me, me(watcher).score, me(watcher).joined_at) == (number, score, 2)
        assert watcher.table.seat is None
        await play_match([*pages[:2], watcher])
        seated = select(schema.hand_seats.c.player_id).join(schema.hands).filter_by(ending="played")
        in_seat = seated.where(schema.hand_seats.c.seat == 2).order_by(schema.hands.c.ended_ms)
        assert stage.read(lambda db: db.scalars(in_seat).all()) == [away.player_id] * 2 + [watcher.player_id]


async def test_a_stand_in_counts_from_the_hand_that_is_dealt_again(sqlite):
    async with Stage(sqlite) as stage:
        *pages, watcher = await room(stage, people=4, hands=3, turn_seconds=0)
        await start(pages)
        for _ in range(2):
            await on_turn(pages).act("pass")
        last = on_turn(pages)
        away = next(page for page in pages[1:] if page is not last)
        number, seat = away.match.me, me(away).seat
        away.hang_up()
        await pages[0].refusal_of(Remove(number))
        await watcher.refusal_of(Sit(seat))
        await last.act("pass")
        await next_hand(pages[0])
        assert watcher.table.seat is not None
        assert me(watcher).joined_at == 0


async def test_a_newcomer_to_a_room_without_watchers_stands_in_at_once(sqlite):
    async with Stage(sqlite) as stage:
        pages = await room(stage, watchable=False)
        await start(pages)
        await pages[1].refusal_of(Quit())
        assert me(await enter(stage, EnterRoom(pages[0].match.code))).seat == 1


async def test_partners_are_drawn_afresh_for_each_match(sqlite):
    async with Stage(sqlite) as stage:
        pages, partners = await room(stage, 4, "guandan", seats=4, draws_seats=True), set()
        await start(pages)
        for _ in range(12):
            partners.add(
                next(at for at, one in enumerate(pages) if one.table.seat == (pages[0].table.seat + 2) % 4)
            )
            await asyncio.sleep(31)
            for request in (Vote(True), Rematch()):
                for page in pages:
                    await page.refusal_of(request)
            await asyncio.sleep(5)
        assert partners == {1, 2, 3}


async def test_the_room_is_shown_a_first_name_at_once(sqlite):
    async with Stage(sqlite) as stage:
        owner, guest = await room(stage, people=2)
        stage.write(lambda db: naming.choose_first(db, guest.player_id, "二舅"))
        await guest.refusal_of(Renamed())
        assert owner.match.contenders[1].name == "二舅"


async def counted(stage, page):
    """Hands toward the day's task, toward an achievement, and toward a chest."""
    await asyncio.sleep(1)
    screens = await stage.parts.rewards.look(
        page.player_id, "", lambda now: (tasks.look(now), chest.look(now))
    )
    done = {task.id: task.done for task in screens[0].tasks}
    return done["daily_hands"], done["hundred_hands"], screens[1].hands


RACE = {
    "events": {
        "always": {
            "title": "连胜",
            "kind": "streak",
            "when": {"on": ["2026-01-05"], "at": "00:00", "hours": 24},
            "prizes": [{"gold": 1}],
        }
    }
}


async def test_hands_among_people_count_for_tasks_and_chests_up_to_a_cap_and_for_nothing_else(
    sqlite, monkeypatch
):
    monkeypatch.setattr(counting, "ROOM_HANDS_A_DAY", 2)
    async with Stage(sqlite, **RACE) as stage:
        pages = await room(stage, hands=3)
        await start(pages)
        await play_match(pages)
        assert [await counted(stage, page) for page in pages] == [(2, 2, 2)] * 3
        for table in (schema.streaks, schema.ratings, schema.tallies, schema.todos):
            assert stage.read(lambda db, table=table: db.execute(select(table)).all()) == []


@pytest.mark.parametrize("people", [1, 3], ids=["with bots", "on one device"])
async def test_hands_played_alone_count_for_nothing(sqlite, people):
    async with Stage(sqlite) as stage:
        pages = await room(stage, people, hands=1)
        for page in pages:
            stage.write(lambda db, page=page: browsers.note(db, page.player_id, "the family's tablet", 0))
        for seat in range(people, 3):
            await pages[0].refusal_of(AddBot(seat))
        await start(pages)
        await play_match(pages)
        assert await counted(stage, pages[0]) == (0, 0, 0)


@pytest.mark.parametrize(("takes_back", "hands"), [(False, 1), (True, 0)])
async def test_a_game_with_a_take_back_counts_for_nothing(sqlite, takes_back, hands):
    async with Stage(sqlite) as stage:
        pages = await room(stage, 2, "xiangqi", {"take_back": True}, seats=2, hands=1)
        await start(pages)
        first = on_turn(pages)
        await first.act(await first.advice())
        if takes_back:
            assert await first.act("undo", prompt=None) is None
            assert await on_turn(pages).act("allow", prompt=None) is None
        await play_match(pages)
        assert (await counted(stage, pages[0]))[0] == hands
