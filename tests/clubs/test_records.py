"""What a club keeps of the hands in its rooms."""

import asyncio
from collections import Counter
from datetime import date

from kinghall.clubs import founding, records
from kinghall.players.erasure import GONE_NAME
from kinghall.protocol.match_notices import Wanted
from kinghall.protocol.match_requests import AddBot, EnterRoom, OpenRoom, Quit, Rematch
from kinghall.upkeep.deletion import delete_player
from tests.matches.test_evenings import play_match
from tests.matches.test_rooms import start
from tests.sim.stage import Stage, until

CLUB, NUMBER = "family", "1234567"
MONDAY = date(2026, 1, 5)


async def family(stage, people):
    pages = [await stage.guest() for _ in range(people)]
    stage.write(
        lambda db: founding.found(db, CLUB, pages[0].player_id, "李家", [NUMBER], 0, needs_approval=False)
    )
    for page in pages:
        stage.write(lambda db, page=page: founding.join(db, NUMBER, page.player_id, 0))
    return pages


async def sit_down(pages, hands=2):
    await pages[0].refusal_of(OpenRoom("doudizhu", {}, 3, hands, club=CLUB))
    for page in pages[1:]:
        await page.refusal_of(EnterRoom(pages[0].match.code))


def points(stage, period, day=MONDAY, game=None):
    return {
        one.id: one.points
        for one in stage.read(lambda db: records.standings(db, CLUB, period, day, game)).scores
    }


def totals(pages, sheet):
    return dict(zip((page.player_id for page in pages), map(sum, zip(*sheet, strict=True)), strict=True))


async def test_each_match_is_a_sheet_and_counts_for_the_evening_on_which_it_began(database):
    async with Stage(database) as stage:
        pages = await family(stage, 3)
        await sit_down(pages)
        await start(pages)
        stage.world.clock.step(13 * 3600)  # past midnight
        await stage.restart()
        for page in pages:
            await page.connect()
        await play_match(pages)
        first = pages[0].match.sheet
        for page in pages:
            await page.refusal_of(Rematch())
        await until(lambda: pages[0].match.at_table)
        await play_match(pages)
        second, tuesday = pages[0].match.sheet, date(2026, 1, 6)

        assert (points(stage, "day"), points(stage, "day", tuesday)) == (
            totals(pages, first),
            totals(pages, second),
        )
        for period in ("week", "month", "all"):
            assert points(stage, period, tuesday) == totals(pages, first + second)
        assert points(stage, "week", date(2026, 1, 12)) == points(stage, "all", game="xiangqi") == {}
        sheets = stage.read(lambda db: records.sheets(db, CLUB, None)).sheets
        assert [
            (one.day, list(zip(*(column.nets for column in one.columns), strict=True))) for one in sheets
        ] == [
            ("2026-01-06", list(second)),
            ("2026-01-05", list(first)),
        ]
        rivals = {
            one.id: one for one in stage.read(lambda db: records.rivalries(db, CLUB, pages[0].player_id))
        }
        met = Counter((nets[0] > 0, nets[1] > 0) for nets in first + second)
        rival = rivals[pages[1].player_id]
        assert (rival.ahead, rival.behind, rival.won_together) == (
            met[True, False],
            met[False, True],
            met[True, True],
        )
        assert rival.against + rival.together == 4
        assert [page.gold for page in pages] == [10_000] * 3


async def test_a_deleted_member_leaves_the_standings_and_stays_unnamed_on_the_sheets(database):
    async with Stage(database) as stage:
        *stayers, gone = pages = await family(stage, 3)
        await sit_down(pages, hands=1)
        await start(pages)
        await play_match(pages)
        await gone.refusal_of(Quit())
        stage.write(lambda db: delete_player(db, gone.player_id, 0))
        assert points(stage, "all").keys() == {page.player_id for page in stayers}
        assert [one.id for one in stage.read(lambda db: records.rivalries(db, CLUB, pages[0].player_id))] == [
            pages[1].player_id
        ]
        [sheet] = stage.read(lambda db: records.sheets(db, CLUB, None)).sheets
        assert sheet.columns[2].name == GONE_NAME


async def test_hands_against_bots_alone_are_on_a_sheet_and_in_no_standings(sqlite):
    async with Stage(sqlite) as stage:
        pages = await family(stage, 1)
        await sit_down(pages, hands=1)
        for seat in (1, 2):
            await pages[0].refusal_of(AddBot(seat))
        await start(pages)
        await play_match(pages)
        [sheet] = stage.read(lambda db: records.sheets(db, CLUB, None)).sheets
        assert ([one.bot for one in sheet.columns], points(stage, "all")) == ([False, True, True], {})


async def test_a_room_plays_on_when_its_club_is_closed(sqlite):
    async with Stage(sqlite) as stage:
        pages = await family(stage, 3)
        await sit_down(pages)
        await start(pages)
        stage.write(lambda db: founding.dissolve(db, CLUB))
        await play_match(pages)
        assert len(pages[0].match.sheet) == 2


async def test_members_elsewhere_hear_once_that_a_table_needs_one_more(sqlite):
    async with Stage(sqlite) as stage:
        owner, second, elsewhere = await family(stage, 3)
        stranger = await stage.guest()
        assert await stranger.refusal_of(OpenRoom("doudizhu", {}, 3, 1, club=CLUB)) == "no_such_club"
        elsewhere.join()
        await sit_down([owner])
        await asyncio.sleep(10)
        assert (elsewhere.table is not None, elsewhere.all(Wanted)) == (True, [])
        for request in (EnterRoom(owner.match.code), Quit(), EnterRoom(owner.match.code)):
            await second.refusal_of(request)
            await asyncio.sleep(5)
        assert elsewhere.all(Wanted) == [Wanted("李家", "doudizhu", owner.match.code, 3)]
        assert owner.all(Wanted) == second.all(Wanted) == stranger.all(Wanted) == []
