import asyncio
from random import Random

import pytest
from sqlalchemy import select

from kinghall.config.settings import settle
from kinghall.fair.header import pledge
from kinghall.history import replays
from kinghall.matches.duplicate import _matchpoints
from kinghall.matches.programme import programme
from kinghall.players import accounts
from kinghall.protocol.match_requests import EnterDuplicate, EnterTournament, Quit
from kinghall.protocol.notices import Table
from kinghall.protocol.requests import Trust
from kinghall.store.schema import entries
from kinghall.world import DeniedError
from tests.sim.stage import Stage, until

FIELD = {
    "quick": {"players": 27, "hands": 1, "prizes": [2_700, 900, 300, 100], "wait_seconds": 0, "per_day": 1}
}


def prizes_paid(stage):
    paid = select(entries.c.player_id, entries.c.amount).where(entries.c.posting_key.startswith("prize:"))
    return sorted(
        tuple(row) for row in stage.read(lambda db: db.execute(paid.filter_by(account="player")).all())
    )


async def play_until(condition, pages):
    random = Random(0)
    for _ in range(5_000):
        if condition():
            return
        on_turn = [page for page in pages if page.session and isinstance(page.place, Table) and page.turn]
        await asyncio.gather(asyncio.sleep(0.5), *(page.take_turn(random) for page in on_turn))
    raise AssertionError("it never ended")


async def test_27_players_with_drop_outs_and_restarts_end_with_the_prizes_paid_once(database):
    async with Stage(database, tournaments=FIELD) as stage:

        async def restart():
            await stage.restart()
            for page in stayers:
                await page.connect()

        pages = [await stage.guest() for _ in range(27)]
        for page in pages:
            page.ask(EnterTournament("quick"))
        await until(lambda: all(page.view for page in pages))
        assert len({page.table.id for page in pages}) == 9
        quitters, vanished, stayers = pages[:3], pages[3:6], pages[6:]
        for quitter, other in zip(quitters, vanished, strict=True):
            quitter.ask(Quit())
            other.hang_up()
        await play_until(lambda: stayers[0].match.round == 2, stayers)
        assert len([one for one in stayers[0].match.contenders if one.place is None and not one.bot]) in (
            8,
            9,
        )
        await restart()
        await play_until(lambda: stayers[0].match.phase == "over", stayers)
        await restart()

        people = [one for one in stayers[0].match.contenders if not one.bot]
        assert (stayers[0].match.round, len({one.place for one in people})) == (3, 27)
        winners = sorted((one for one in people if one.prize), key=lambda one: one.place)
        assert [one.prize for one in winners] == [FIELD["quick"]["prizes"][one.place - 1] for one in winners]
        assert len(winners) >= 3
        assert prizes_paid(stage) == sorted((pages[one.number].player_id, one.prize) for one in winners)
        assert not {one.number for one in winners} & {0, 1, 2}
        await stayers[0].refusal_of(Quit())
        assert await stayers[0].refusal_of(EnterTournament("quick")) == "daily_cap"


async def test_a_scheduled_one_starts_on_time_with_rising_stakes_and_bots_at_short_tables(sqlite):
    async with Stage(sqlite) as stage:
        early = await stage.guest()
        assert await early.refusal_of(EnterTournament("evening")) == "not_open"
        await asyncio.sleep((8 * 60 + 50) * 60)
        pages = [await stage.guest() for _ in range(7)]
        for page in pages:
            await page.refusal_of(EnterTournament("evening"))
        shown = stage.read(
            lambda db: programme(db, stage.settings, early.player_id, stage.world.clock.now_ms())
        )
        assert [one.waiting for one in shown.tournaments] == [0, 7]
        await asyncio.sleep(590)
        assert pages[0].match.phase == "gathering"
        await play_until(lambda: pages[0].match.phase == "over", pages)
        played = [record for record in stage.records() if any(record["result"]["net"])]
        assert [(record["base"], sum(record["bots"])) for record in played if record["base"] > 10] == [
            (20, 1),
            (20, 1),
            (40, 0),
        ]
        assert sorted(amount for _, amount in prizes_paid(stage))[-1] == 12_000 * 7 // 27


async def test_a_bot_with_a_name_of_its_own_replaces_someone_who_quits(sqlite):
    async with Stage(sqlite, tournaments={"quick": {"players": 3}}) as stage:
        quitter, *others = pages = [await stage.guest() for _ in range(3)]
        for page in pages:
            page.ask(EnterTournament("quick"))
        await until(lambda: quitter.view)
        quitter.ask(Quit())
        await play_until(lambda: others[0].match.phase == "over", others)
        last, seat = stage.records()[-1], quitter.table.seat
        assert last["bots"][seat]
        assert last["names"][seat] != quitter.table.sitters[seat].name


async def test_a_full_field_starts_and_the_next_player_waits_for_another(sqlite):
    async with Stage(sqlite, tournaments={"quick": {"players": 3}}) as stage:
        pages = [await stage.guest() for _ in range(5)]
        for page in pages:
            page.ask(EnterTournament("quick"))
        await asyncio.sleep(2)
        assert [page.match.phase for page in pages] == ["playing"] * 3 + ["gathering"] * 2
        assert pages[3].match.id == pages[4].match.id
        await asyncio.sleep(60)
        assert sum(sitter.bot for sitter in pages[3].table.sitters) == 1


async def test_duplicate_gives_everyone_the_same_deals_and_bots_once_and_opens_at_midnight(database):
    async with Stage(database, duplicate={"deals": 2, "least_hands": 0}) as stage:

        def shown(page):
            return stage.read(
                lambda db: programme(db, stage.settings, page.player_id, stage.world.clock.now_ms())
            )

        def replay(page):
            return stage.read(
                lambda db: replays.own_replay(db, page.player_id, page.table.hand, stage.world.clock.now_ms())
            )

        pages = [await stage.guest() for _ in range(2)]
        for page in pages:
            assert await page.refusal_of(EnterDuplicate()) == "needs_account"
            account = accounts.Account(page.player_id, page.player_id, page.player_id, "", "")
            stage.write(lambda connection, account=account: accounts.register(connection, account))
            page.ask(EnterDuplicate())
            await until(lambda page=page: page.view)
            while page.match.phase != "over":  # the same play, so any difference would be the hall's
                page.ask(Trust(True))
                await asyncio.sleep(1)
            await page.refusal_of(Quit())
            assert await page.refusal_of(EnterDuplicate()) == "daily_cap"
        records = [(record["hands"], record["actions"], record["names"][1:]) for record in stage.records()]
        assert records[: len(records) // 2] == records[len(records) // 2 :]
        assert records[0][0] != records[1][0]
        today = shown(pages[0]).today
        assert (today.finishers, today.me.permille, today.secret, pages[0].gold) == (2, 500, None, 10_000)
        with pytest.raises(DeniedError, match="opens_later"):
            replay(pages[0])
        await asyncio.sleep(12 * 3_600)
        assert replay(pages[0]).match == "duplicate"
        assert pledge(shown(pages[0]).yesterday.secret) == today.commitment


@pytest.mark.parametrize("change", [{"deals": 3}, {"game": "paodekuai"}, {"bots": "novice"}])
async def test_a_days_duplicate_keeps_the_terms_of_its_first_entrant(sqlite, change):
    terms = {"deals": 1, "least_hands": 0}
    async with Stage(sqlite, duplicate=terms) as stage:
        for _ in range(2):
            page = await stage.guest()
            account = accounts.Account(page.player_id, page.player_id, page.player_id, "", "")
            stage.write(lambda connection, account=account: accounts.register(connection, account))
            await page.refusal_of(EnterDuplicate())
            assert (page.match.game, page.match.hands, page.match.bots) == ("doudizhu", 1, "adept")
            while page.match.phase != "over":
                page.ask(Trust(True))
                await asyncio.sleep(1)
            stage.settings = settle({"duplicate": terms | change})
            await stage.restart()
        shown = stage.read(
            lambda db: programme(db, stage.settings, page.player_id, stage.world.clock.now_ms())
        )
        assert (shown.today.finishers, shown.duplicate.game, shown.duplicate.deals) == (2, "doudizhu", 1)


async def test_duplicate_needs_some_history(sqlite):
    async with Stage(sqlite) as stage:
        page = await stage.guest()
        stage.write(lambda db: accounts.register(db, accounts.Account(page.player_id, "a", "a", "", "")))
        assert await page.refusal_of(EnterDuplicate()) == "needs_history"


def test_one_huge_win_counts_no_more_than_a_small_one():
    nets = {"steady": {1: 4, 2: 4, 3: 4}, "lucky": {1: 999, 2: -2, 3: -2}, "poor": {1: -4, 2: -4, 3: -2}}
    assert _matchpoints(nets) == {"steady": 833, "lucky": 583, "poor": 83}
