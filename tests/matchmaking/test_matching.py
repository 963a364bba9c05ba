import asyncio

import pytest

from kinghall.games.registry import GAMES
from kinghall.protocol.notices import Crowd, Lobby, Refused, Table, Waiting, Welcome
from kinghall.protocol.requests import Join, Leave
from kinghall.wallet import ledger
from kinghall.wallet.ledger import Leg
from tests.sim.stage import Stage, moment, until


def bots_at(page):
    return sum(sitter.bot for sitter in page.table.sitters)


async def test_a_new_guest_has_a_name_and_starting_gold(sqlite):
    async with Stage(sqlite) as stage:
        welcome, lobby = (await stage.guest()).notices[:2]
        assert isinstance(welcome, Welcome)
        assert len(welcome.name) in (3, 4)
        assert (welcome.gold, welcome.last_game, lobby) == (10_000, "doudizhu", Lobby(unfinished=False))
        assert all(len(listing.arenas) == len(GAMES[listing.game].arenas) for listing in welcome.games)


async def test_bots_fill_the_seats_after_five_seconds_and_are_marked(sqlite):
    async with Stage(sqlite) as stage:
        page = await stage.guest()
        page.join()
        await asyncio.sleep(4.9)
        assert isinstance(page.place, Waiting)
        await asyncio.sleep(0.7)
        assert [sitter.bot for sitter in page.table.sitters] == [seat != page.table.seat for seat in range(3)]


async def test_pace_zero_removes_the_wait(sqlite):
    async with Stage(sqlite, pace=0) as stage:
        page = await stage.guest()
        page.join()
        await moment()
        assert page.view is not None


async def test_people_are_seated_together_before_any_bot_is(sqlite):
    async with Stage(sqlite) as stage:
        pages = [await stage.guest() for _ in range(5)]
        for page in pages:
            page.join()
            await asyncio.sleep(1)
        await until(lambda: all(page.table for page in pages))
        assert [bots_at(page) for page in pages] == [0, 0, 0, 1, 1]


async def test_who_sits_with_whom_is_not_the_order_of_arrival(sqlite):
    async with Stage(sqlite) as stage:
        pages = [await stage.guest() for _ in range(30)]
        for page in pages:
            page.join()
        await until(lambda: all(page.table for page in pages))
        neighbours = [pages[at].table.id == pages[at + 1].table.id for at in range(0, 30, 3)]
        assert sum(neighbours) < 5
        assert not any(map(bots_at, pages))


@pytest.mark.parametrize(("arrivals", "seated"), [(21, 0), (24, 24), (45, 24)])
async def test_only_a_crowd_is_drawn_before_the_half_second_is_up(sqlite, arrivals, seated):
    async with Stage(sqlite) as stage:
        pages = [await stage.guest() for _ in range(arrivals)]
        for page in pages:
            page.join()
        await asyncio.sleep(0.4)
        assert sum(page.table is not None for page in pages) == seated
        await asyncio.sleep(0.4)
        assert all(page.table for page in pages)


async def test_a_player_who_waits_for_people_gets_no_bot_until_they_change_their_mind(sqlite):
    async with Stage(sqlite) as stage:
        patient, hasty = await stage.guest(), await stage.guest()
        patient.join(people_only=True)
        hasty.join()
        await asyncio.sleep(60)
        assert bots_at(hasty) == 2
        assert (patient.place.people, patient.place.bots_in_ms) == (1, None)
        patient.join(people_only=False)
        await asyncio.sleep(1)
        assert bots_at(patient) == 2


@pytest.mark.parametrize("pace", [0, 1])
async def test_tapping_quick_start_again_and_again_takes_one_seat(sqlite, pace):
    async with Stage(sqlite, pace=pace) as stage:
        page = await stage.guest()
        for _ in range(3):
            page.join()
        await until(lambda: page.view)
        await asyncio.sleep(6)
        assert isinstance(page.place, Table)
        assert len({table.id for table in page.all(Table)}) == 1
        assert bots_at(page) == 2


async def test_two_tabs_never_play_against_each_other(sqlite):
    async with Stage(sqlite) as stage:
        first = await stage.guest()
        first.join()
        await moment()
        second = await stage.tab(first.player_id)
        second.join()
        await until(lambda: second.view)
        assert (first.farewell, first.table, bots_at(second)) == ("replaced", None, 2)


@pytest.mark.parametrize("go", [lambda page: page.ask(Leave()), lambda page: page.hang_up()])
async def test_someone_who_left_the_queue_is_not_dealt_in(sqlite, go):
    async with Stage(sqlite) as stage:
        page = await stage.guest()
        page.join()
        await moment()
        go(page)
        await asyncio.sleep(10)
        assert stage.read(lambda connection: ledger.balance(connection, page.player_id)) == 10_000


@pytest.mark.parametrize(
    ("gold", "arena"), [(1_000, "wanderer"), (20_000, "wanderer"), (30_000, "known"), (9_000_000, "legend")]
)
async def test_quick_start_picks_the_arena_that_suits(sqlite, gold, arena):
    async with Stage(sqlite, starting_gold=gold) as stage:
        [page] = await stage.table(1)
        assert page.table.arena == arena
        terms = next(one for one in stage.settings.arenas["doudizhu"] if one.id == arena)
        assert page.table.sitters[page.table.seat].stack == min(gold - terms.fee, terms.cap)


@pytest.mark.parametrize(
    ("gold", "join", "refused"),
    [
        (10_000, {"arena": "known"}, Refused("too_poor", {"min": 15_000})),
        (60_001, {"arena": "wanderer"}, Refused("too_rich", {"max": 60_000})),
        (999, {}, Refused("broke", {"min": 1_000})),
        (10_000, {"arena": "attic"}, Refused("no_such_arena", {})),
        (10_000, {"game": "snap"}, Refused("no_such_arena", {})),
    ],
)
async def test_an_arena_says_why_it_turns_a_player_away(sqlite, gold, join, refused):
    async with Stage(sqlite, starting_gold=gold) as stage:
        page = await stage.guest()
        await page.refusal_of(Join(page.new_pledge(), **join))
        assert page.all(Refused) == [refused]
        assert isinstance(page.place, Lobby)


async def test_when_one_has_spent_their_gold_in_the_queue_the_others_are_seated_again(sqlite):
    async with Stage(sqlite) as stage:
        spender, *others = [await stage.guest() for _ in range(3)]
        spender.join()
        await moment()
        legs = [Leg("player", -9_500, spender.player_id), Leg("sink", 9_500)]
        stage.write(lambda connection: ledger.post(connection, "spend:1", legs, 0))
        for page in others:
            page.join()
        await until(lambda: all(page.view for page in others))
        assert isinstance(spender.place, Lobby)
        assert [bots_at(page) for page in others] == [1, 1]


async def test_the_lobby_counts_the_people_who_are_there_and_no_bots(sqlite):
    async with Stage(sqlite) as stage:
        idler = await stage.guest()
        playing = await stage.table(2)
        (await stage.guest()).join(people_only=True)
        await asyncio.sleep(2)
        assert idler.all(Crowd)[-1].people["doudizhu"] == (3, 0, 0, 0, 0, 0)
        playing[0].hang_up()
        await asyncio.sleep(2)
        assert idler.all(Crowd)[-1].people["doudizhu"] == (2, 0, 0, 0, 0, 0)
