"""Tables that live on between hands, and standing orders."""

import asyncio
import json

import pytest

from kinghall.games.registry import GAMES
from kinghall.history.outcomes import HandOutcome, outcome
from kinghall.players import erasure
from kinghall.protocol.notices import Lobby, Moved, Presence, Refused, Switches, Waiting
from kinghall.protocol.requests import Leave, Proceed, Ready, Standing, Stay, Trust
from kinghall.wallet import ledger
from kinghall.wallet.ledger import Leg
from kinghall.world import DeniedError
from tests.sim.stage import Stage, moment, on_turn, play_out, until

GAME = {"game": "zhajinhua"}
PEOPLE = {**GAME, "people_only": True}


def bots_at(page):
    return sum(sitter.bot for sitter in page.table.sitters)


async def fold_around(pages):
    while not pages[0].sheet:
        await on_turn(pages).act("fold")


async def next_deal(page):
    hand = page.table.hand
    await until(lambda: page.table.hand != hand and page.view)
    await moment()


async def test_the_table_deals_again_to_the_same_seats_with_a_fresh_dealer_and_fresh_nonces(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table(5, **GAME)
        for _ in range(8):
            await fold_around(pages)
            await next_deal(pages[0])
            assert [page.table.seat for page in pages] == list(range(5))
        records = stage.records()
        assert len({record["first"] for record in records}) > 2
        assert len({nonce for record in records for nonce in record["proof"]["nonces"]} - {None}) == 40


async def test_a_newcomer_watches_and_then_takes_a_bots_seat(sqlite):
    async with Stage(sqlite) as stage:
        [host] = await stage.table(1, **GAME)
        newcomer = await stage.guest()
        newcomer.join(**GAME)
        await asyncio.sleep(1)
        assert (newcomer.table.id, newcomer.table.seat, bots_at(host)) == (host.table.id, None, 4)
        assert await newcomer.act("fold") == "not_seated"
        before = host.table
        await play_out([host])
        await next_deal(host)
        changed = [at for at in range(5) if before.sitters[at].name != host.table.sitters[at].name]
        assert (changed, bots_at(host)) == ([newcomer.table.seat], 3)


async def test_a_full_table_takes_nobody_more(sqlite):
    async with Stage(sqlite) as stage:
        [host] = await stage.table(1, **GAME)
        crowd = await stage.table(6, **GAME)
        assert sum(page.table.id == host.table.id for page in crowd) == 4


async def test_two_who_wait_for_people_play_without_bots_until_one_leaves(sqlite):
    async with Stage(sqlite) as stage:
        stayer, leaver = pages = await stage.table(2, **PEOPLE)
        assert len(stayer.table.sitters) == 2
        await leaver.refusal_of(Stay(False))
        assert leaver.all(Switches)[-1].leaving
        await fold_around(pages)
        await asyncio.sleep(16)
        assert isinstance(leaver.place, Lobby)
        assert isinstance(stayer.place, Waiting)
        assert len(stage.records()) == 1


@pytest.mark.parametrize("delay_ms", range(8))
async def test_someone_who_leaves_just_as_the_table_breaks_up_is_not_put_in_the_queue(sqlite, delay_ms):
    async with Stage(sqlite, pace=0) as stage:
        first, second = await stage.table(2, **PEOPLE)
        first.ask(Leave())
        await asyncio.sleep(delay_ms / 1000)
        second.ask(Leave())
        await asyncio.sleep(5)
        assert second.place == Lobby(unfinished=False)


async def test_leaving_at_once_folds_and_pays(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table(2, **PEOPLE)
        leaver = on_turn(pages)
        leaver.ask(Leave())
        await asyncio.sleep(4)
        assert (leaver.place, leaver.gold) == (Lobby(unfinished=False), 10_000 - 10 - 2)


@pytest.mark.parametrize("folds_first", [True, False])
async def test_someone_who_is_out_is_paid_at_once_and_plays_elsewhere_while_the_hand_goes_on(
    database, folds_first
):
    async with Stage(database, turn_seconds={"zhajinhua": 600}) as stage:
        pages = await stage.table(3, **PEOPLE)
        leaver, hand = on_turn(pages), pages[0].table.hand
        others = [page for page in pages if page is not leaver]
        await leaver.act("call")
        if folds_first:
            await leaver.act("fold", prompt=None)
        await leaver.refusal_of(Leave())
        assert (leaver.place, leaver.gold) == (Lobby(unfinished=False), 10_000 - 20 - 2)
        assert stage.read(lambda db: outcome(db, leaver.player_id, hand)) == HandOutcome("played", -20, 2)
        with pytest.raises(DeniedError, match="still_playing"):
            stage.write(lambda db: erasure.erase(db, leaver.player_id, 0))
        await stage.restart()
        for page in pages:
            await page.connect()
        leaver.join(game="doudizhu")
        await until(lambda: leaver.table.game == "doudizhu")
        assert (stage.faults(), others[0].sheet) == ([], None)
        await fold_around(others)
        await next_deal(others[0])
        assert leaver.table.game == "doudizhu"
        assert stage.read(lambda db: outcome(db, leaver.player_id, hand)) == HandOutcome("played", -20, 2)


async def test_bots_finish_the_hand_that_the_last_person_has_left(sqlite):
    async with Stage(sqlite) as stage:
        [page] = await stage.table(1, **GAME)
        await page.refusal_of(Leave())
        await asyncio.sleep(600)
        assert (len(stage.records()), page.gold) == (1, 10_000 - 10 - 2)


async def test_a_hand_that_is_called_off_gives_back_what_a_leaver_had_paid(sqlite, monkeypatch):
    async with Stage(sqlite) as stage:
        leaver, *others = await stage.table(3, **PEOPLE)
        await leaver.refusal_of(Leave())
        monkeypatch.setitem(vars(GAMES["zhajinhua"].rules), "apply", lambda *_: 1 / 0)
        await on_turn(others).act("call")
        await leaver.connect()
        assert (others[0].sheet.reason, leaver.gold) == ("aborted", 10_000)


async def test_someone_who_leaves_all_in_stays_in_the_showdown_and_is_not_dealt_in_again(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table(2, **PEOPLE)
        for _ in range(4):
            await on_turn(pages).act("call")
        leaver = on_turn(pages)
        await leaver.act("allin")
        await leaver.refusal_of(Leave())
        assert leaver.place == Lobby(unfinished=True)
        await leaver.connect()
        await on_turn(pages).act("fold")
        await asyncio.sleep(20)
        assert (leaver.place, leaver.gold) == (Lobby(unfinished=False), 10_000 + 30 - 2)


async def test_the_next_deal_waits_for_the_slowest_reader_but_not_for_ever(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table(2, **PEOPLE)
        for readers, seconds in ((pages[:1], 14), (pages, 0)):
            await fold_around(pages)
            for page in readers:
                page.ask(Proceed(page.table.hand))
            await asyncio.sleep(seconds)
            assert pages[0].sheet
            await until(lambda: pages[0].view and not pages[0].sheet, seconds=1.5)


async def test_a_timeout_folds_and_two_such_hands_stand_the_player_up(sqlite):
    async with Stage(sqlite) as stage:
        [page] = await stage.table(1, **GAME)
        assert await page.refusal_of(Trust(True)) == "no_trustee"
        await until(lambda: isinstance(page.place, Lobby))
        assert page.all(Refused)[-1].code == "idle"
        assert page.gold == 10_000 - 2 * (10 + 2)


async def test_someone_away_sits_out_and_is_dealt_in_on_returning(sqlite):
    async with Stage(sqlite) as stage:
        away, *others = pages = await stage.table(3, **PEOPLE)
        await fold_around(pages)
        away.hang_up()
        await next_deal(others[0])
        assert len(others[0].table.sitters) == 2
        await away.connect()
        pledge = away.new_pledge()
        away.ask(Ready(pledge, people_only=True))
        await fold_around(others)
        await next_deal(away)
        assert json.loads(away.table.header)["pledges"][away.table.seat] == pledge


async def test_bots_never_play_alone(sqlite):
    async with Stage(sqlite) as stage:
        [page] = await stage.table(1, **GAME)
        page.hang_up()
        await asyncio.sleep(3_600)
        assert len(stage.records()) == 1


async def test_nobody_is_dealt_in_with_less_than_a_hundred_bases(sqlite):
    async with Stage(sqlite) as stage:
        poor, *others = pages = await stage.table(3, **PEOPLE)
        await fold_around(pages)
        spent = poor.gold - 999
        legs = [Leg("player", -spent, poor.player_id), Leg("sink", spent)]
        stage.write(lambda connection: ledger.post(connection, "spend:1", legs, 0))
        await next_deal(others[0])
        assert (poor.place, poor.all(Refused)[-1].code) == (Lobby(unfinished=False), "broke")
        assert len(others[0].table.sitters) == 2


async def test_a_restart_keeps_the_hand_the_standing_order_and_the_table(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table(5, **GAME)
        waiting = next(page for page in pages if not page.turn)
        await waiting.refusal_of(Standing(True))
        await stage.restart()
        for page in pages:
            await page.connect()
        assert [page.table.standing for page in pages] == [page is waiting for page in pages]
        await fold_around(pages)
        await next_deal(waiting)
        assert (bots_at(waiting), waiting.table.standing) == (0, False)


async def test_a_look_leaves_the_other_seats_call_fresh_and_its_clock_running(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table(2, **PEOPLE)
        for _ in pages:
            await on_turn(pages).act("call")
        caller = on_turn(pages)
        call = caller.acting("call")
        await asyncio.sleep(5)
        for page in pages:
            assert await page.act("look", prompt=None) is None
        assert caller.turn.left_ms == pytest.approx(14_900, abs=200)
        assert await caller.refusal_of(call) is None


async def test_a_standing_order_calls_in_secret_and_never_answers_an_all_in(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table(2, **PEOPLE)
        bettor = on_turn(pages)
        follower = pages[1 - bettor.table.seat]
        seen = len(bettor.notices)
        await follower.refusal_of(Standing(True))
        assert len(bettor.notices) == seen
        for _ in range(2):
            await bettor.act("call")
            await asyncio.sleep(0.7)
            assert follower.turn
            await until(lambda: bettor.turn, seconds=2)
        await follower.act("look", prompt=None)
        assert follower.all(Switches)[-1].standing

        await bettor.act("allin")
        assert (follower.all(Switches)[-1].standing, follower.all(Moved)[-1].turns[0].left_ms) == (
            False,
            20_000,
        )
        assert await follower.refusal_of(Standing(True)) == "no_standing_order"
        await asyncio.sleep(20)
        assert bettor.all(Switches) == bettor.all(Presence) == []
        [record] = stage.records()
        assert (record["actions"][-1][1], record["choosers"][1], record["choosers"][-1]) == (
            "fold",
            "standing",
            "timeout",
        )


async def test_a_game_without_standing_orders_refuses_one(sqlite):
    async with Stage(sqlite) as stage:
        assert await (await stage.table())[0].refusal_of(Standing(True)) == "no_standing_order"
