"""No gold or rank comes from hands that were not played, from one friend, or from bots without end."""

import asyncio

import pytest

from kinghall.anticheat import flags
from kinghall.players import daily_counts, ranks, tallies
from kinghall.protocol.notices import Refused, Waiting
from kinghall.protocol.requests import Leave, Proceed
from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.store.schema import progress
from tests.sim.stage import Stage, on_turn, play_out, until

SEASON, TODAY = "2026-1", "2026-01-05"


def standing(stage, page, game):
    return stage.read(lambda db: ranks.standing(db, page.player_id, game, SEASON))


def counted(stage, page):
    return stage.read(lambda db: tallies.of(db, page.player_id))


async def deal_again(pages, game):
    hand = pages[0].table.hand
    for page in pages:
        page.ask(Proceed(hand)) if page.table.lingers else page.join(game=game, people_only=True)
    await until(lambda: all(page.table.hand != hand and page.view for page in pages))


@pytest.mark.parametrize(("game", "giving_up"), [("xiangqi", "resign"), ("zhajinhua", "fold")])
async def test_walkovers_earn_no_task_or_rank_cost_the_quitter_and_raise_a_flag(sqlite, game, giving_up):
    async with Stage(sqlite) as stage:
        winner, feeder = pages = await stage.table(2, game=game, people_only=True)
        for _ in range(8):
            if game == "zhajinhua" and winner.turn:
                await winner.act("call")
            await feeder.act(giving_up, prompt=None)
            await deal_again(pages, game)
        assert (counted(stage, winner), counted(stage, feeder)) == ({}, {game: {"forfeits": 8}})
        assert stage.read(lambda db: db.execute(progress.select()).all()) == []
        assert standing(stage, winner, game) == ranks.Standing()
        assert standing(stage, feeder, game).skill.mu < ranks.Skill().mu - 5
        assert standing(stage, feeder, game).skill.score == 0
        [flag] = stage.read(lambda db: flags.open_flags(db, 9))
        assert (flag.sign, flag.player_ids) == ("dumping", (feeder.player_id, winner.player_id))


async def test_a_game_resigned_after_ten_moves_each_counts(sqlite):
    async with Stage(sqlite) as stage:
        red, black = pages = await stage.table(2, game="xiangqi")
        for _ in range(20):
            await on_turn(pages).act(await on_turn(pages).advice())
        await black.act("resign")
        await asyncio.sleep(1)
        assert counted(stage, red)["xiangqi"]["wins"] == 1


async def test_someone_who_walks_out_earns_nothing_and_those_who_stay_earn_as_usual(sqlite):
    async with Stage(sqlite) as stage:
        leaver, *others = await stage.table(game="paodekuai")
        leaver.ask(Leave())
        await play_out(others)
        await asyncio.sleep(1)
        assert counted(stage, leaver).get("paodekuai", {}).keys() <= {"forfeits"}
        assert [counted(stage, page)["paodekuai"]["hands"] for page in others] == [1, 1]


def win(stage, winner, loser):
    seats = tuple(
        FinishedSeat(player_id=one, bot_name=None, net=net, side=place, place=place, counters={})
        for one, net, place in ((winner, 200, 1), (loser, -200, 2))
    )
    ended_ms = stage.world.clock.now_ms()
    return FinishedHand(
        id="x",
        game="xiangqi",
        arena="wanderer",
        ending="played",
        fee=0,
        ended_ms=ended_ms,
        record="",
        seats=seats,
    )


@pytest.mark.parametrize(("people", "rank"), [(1, 3), (3, 4), (5, 5), (8, 6)])
async def test_each_top_rank_needs_wins_over_more_people(sqlite, people, rank):
    async with Stage(sqlite) as stage:
        hero, *rivals = [await stage.new_player() for _ in range(people + 1)]
        hands = [win(stage, hero, rival) for rival in rivals] * (2_000 // people)
        stage.write(lambda db: ranks.project(stage.settings, db, hands))
        skill = stage.read(lambda db: ranks.standing(db, hero, "xiangqi", SEASON)).skill
        assert ranks.rank_of(skill.score) == rank


async def test_guests_made_for_one_game_each_are_not_different_people(sqlite):
    async with Stage(sqlite) as stage:
        hero, *rivals = [await stage.new_player() for _ in range(60)]
        stage.write(lambda db: ranks.project(stage.settings, db, [win(stage, hero, one) for one in rivals]))
        skill = stage.read(lambda db: ranks.standing(db, hero, "xiangqi", SEASON)).skill
        assert skill.score <= ranks.BOTS_CARRY_TO


async def test_what_is_won_from_bots_is_counted_and_paid_in_full(sqlite):
    async with Stage(sqlite, pace=0) as stage:
        [page] = await stage.table(1, game="paodekuai")
        await play_out([page])
        await asyncio.sleep(1)
        net = page.sheet.net[page.table.seat]
        won = stage.read(lambda db: daily_counts.of(db, page.player_id, "house paodekuai wanderer", TODAY))
        assert (won, page.gold) == (net, 10_000 + net - 5)


@pytest.mark.parametrize(("game", "most"), [("xiangqi", 100 * 200), ("zhajinhua", 3_000 * 10)])
async def test_past_the_days_limit_a_player_is_dealt_in_with_people_only_until_tomorrow(sqlite, game, most):
    async with Stage(sqlite) as stage:
        [page] = await stage.table(1, game=game)
        won = {page.player_id: most + 200}
        stage.write(lambda db: daily_counts.add(db, won, f"house {game} wanderer", TODAY))
        await page.act("resign" if game == "xiangqi" else "fold", prompt=None)
        await until(lambda: page.sheet)
        if not page.table.lingers:
            page.join(game=game)
        await asyncio.sleep(60)
        assert isinstance(page.place, Waiting)
        assert (page.place.bots_in_ms, page.all(Refused)[-1].code) == (None, "no_more_bots")
        await asyncio.sleep(12 * 3_600)
        page.join(game=game)
        await until(lambda: page.view and not page.sheet, seconds=10)
