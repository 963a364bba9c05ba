import asyncio
import json

import pytest
from sqlalchemy import func, select

from kinghall.fair import shuffle
from kinghall.fair.header import pledge
from kinghall.games.registry import GAMES
from kinghall.players import tallies
from kinghall.protocol.notices import Dealt, Lobby, Moved, Presence, Pulse, Table
from kinghall.protocol.requests import Beat, Leave, Reveal, Trust
from kinghall.store.schema import journal
from kinghall.wallet import escrow
from tests.sim.stage import Stage, moment, on_turn, play_out, until
from tests.sim.virtual import InlineBots, InlineWorker

FEE = 10


def journalled(stage):
    return stage.read(lambda connection: connection.scalar(select(func.count()).select_from(journal)))


def gold_of(stage, page):
    return stage.read(lambda connection: escrow.gold(connection, page.player_id))


async def crown(pages):
    """The first to speak becomes the landlord."""
    landlord = on_turn(pages)
    await landlord.act("call")
    for _ in range(2):
        await on_turn(pages).act("pass")
    return landlord


async def test_three_people_play_a_hand_and_are_paid(database):
    async with Stage(database) as stage:
        pages = await stage.table()
        await play_out(pages)
        net = pages[0].sheet.net
        assert sum(net) == 0
        assert all(net)
        assert [page.gold for page in pages] == [10_000 - FEE + gain for gain in net]
        counts = stage.read(lambda connection: tallies.of(connection, pages[0].player_id))["doudizhu"]
        assert (counts["hands"], counts["wins"]) == (1, net[0] > 0)


async def test_nobody_is_told_of_an_action_before_it_is_durable(sqlite):
    disk = asyncio.Event()

    class Stalling(InlineWorker):
        async def run(self, work):
            await disk.wait()
            return await super().run(work)

    disk.set()
    async with Stage(sqlite, new_worker=Stalling) as stage:
        pages = await stage.table()
        disk.clear()
        await on_turn(pages).act("call")
        await asyncio.sleep(5)
        assert not any(page.all(Moved) for page in pages)
        disk.set()
        await moment()
        assert sorted(page.all(Moved)[0].ack or 0 for page in pages) == [0, 0, 1]


async def test_a_repeated_stale_or_out_of_turn_action_changes_nothing(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        first = on_turn(pages)
        call = first.acting("call")
        assert await first.refusal_of(call) is None
        second, entries = on_turn(pages), journalled(stage)
        assert await first.refusal_of(call) == "repeated"
        assert await first.act("pass", prompt=call.prompt) == "not_your_turn"
        assert await first.act("pass", prompt=second.turn.prompt) == "not_your_turn"
        assert await second.act("pass", prompt=call.prompt) == "stale"
        assert await second.act("pass", prompt=None) == "not_your_turn"
        assert await second.act("pass", hand="another") == "stale"
        assert await second.act("dance") == "unknown_action"
        assert await (await stage.guest()).refusal_of(call) == "not_seated"
        assert journalled(stage) == entries
        assert [len(page.all(Moved)) for page in pages] == [1, 1, 1]


async def test_one_seat_doubling_leaves_the_others_their_prompts_and_clocks(sqlite):
    async with Stage(sqlite, arenas={"doudizhu": {"wanderer": {"rules": {"doubling": True}}}}) as stage:
        pages = await stage.table()
        await crown(pages)
        late = pages[2].acting("pass")
        await asyncio.sleep(4)
        await pages[0].act("double")
        assert [turn.seat for turn in pages[2].turns] == [1, 2]
        assert 5_500 < pages[2].turn.left_ms < 6_000
        assert await pages[2].refusal_of(late) is None


async def test_after_two_timeouts_a_bot_plays_until_the_player_comes_back(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        sleeper = await crown(pages)
        others = [page for page in pages if page is not sleeper]
        for _ in range(3):
            await until(lambda: not sleeper.turn)
            for _ in others:
                await on_turn(others).act("pass")
        assert others[0].all(Presence)[-1].trustee
        sleeper.hang_up()
        await sleeper.connect()
        assert not others[0].all(Presence)[-1].trustee
        await play_out(pages)
        [record] = stage.records()
        mine = [at for at, (seat, _) in enumerate(record["actions"]) if seat == sleeper.table.seat]
        assert [record["choosers"][at] for at in mine[:5]] == [
            "person",
            "timeout",
            "timeout",
            "trustee",
            "person",
        ]
        assert record["took_ms"][mine[1]] == pytest.approx(20_000, abs=10)


async def test_trustee_by_choice_survives_a_reload_and_ends_when_turned_off(sqlite):
    async with Stage(sqlite) as stage:
        page = (await stage.table())[0]
        await page.refusal_of(Trust(True))
        page.hang_up()
        await page.connect()
        assert page.table.sitters[0].trustee
        await page.refusal_of(Trust(False))
        assert not page.all(Presence)[-1].trustee


async def test_toggling_trustee_does_not_stop_the_clock(sqlite):
    async with Stage(sqlite) as stage:
        page = on_turn(await stage.table())
        for _ in range(205):
            page.ask(Trust(True))
            page.ask(Trust(False))
            await asyncio.sleep(0.1)
        assert page.turn is None


async def test_leaving_never_escapes_the_result(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        leaver = await crown(pages)
        await leaver.refusal_of(Leave())
        assert leaver.place == Lobby(unfinished=True)
        others = [page for page in pages if page is not leaver]
        await play_out(others)
        assert leaver.gold == 10_000 - FEE + others[0].sheet.net[leaver.table.seat] != 10_000 - FEE
        assert leaver.place == Lobby(unfinished=False)


@pytest.mark.parametrize("game", GAMES)
async def test_a_cancel_that_crosses_the_deal_gives_up_no_hand(sqlite, game):
    async with Stage(sqlite) as stage:
        page, *_ = await stage.table(GAMES[game].table_size, game=game)
        assert await page.refusal_of(Leave(unless_dealt=True)) == "dealt_in"
        assert await page.look() is not None
        assert (page.place.seat, page.place.sheet, page.place.sitters[0].trustee) == (0, None, False)


async def test_a_cancel_leaves_a_queue_or_a_result_at_once(sqlite):
    async with Stage(sqlite) as stage:
        pages, waiter = await stage.table(), await stage.guest()
        await play_out(pages)
        waiter.join(people_only=True)
        await moment()
        for page in (waiter, pages[0]):
            assert await page.refusal_of(Leave(unless_dealt=True)) is None
            assert page.place == Lobby(unfinished=False)


async def test_joining_with_a_hand_unfinished_returns_to_it(sqlite):
    async with Stage(sqlite) as stage:
        page = (await stage.table())[1]
        hand = page.table.hand
        await page.refusal_of(Leave())
        page.join()
        await moment()
        assert (page.place.hand, page.place.seat) == (hand, 1)


async def test_a_player_who_dropped_is_paid_and_finds_the_result_sheet(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        await crown(pages)
        pages[0].hang_up()
        await moment()
        assert pages[1].all(Presence)[-1] == Presence(
            pages[1].all(Presence)[-1].n, 0, away=True, trustee=False
        )
        await play_out(pages[1:])
        await pages[0].connect()
        assert pages[0].sheet == pages[1].sheet
        assert pages[0].gold == 10_000 - FEE + pages[0].sheet.net[0]


async def test_a_second_tab_takes_the_seat_with_the_same_cards(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        first = on_turn(pages)
        second = await stage.tab(first.player_id)
        assert (first.farewell, second.table.seat, second.view) == ("replaced", first.table.seat, first.view)
        assert await second.act("call") is None
        assert not second.table.sitters[second.table.seat].away


async def test_a_beat_is_answered_with_the_last_number(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        await on_turn(pages).act("call")
        await pages[0].refusal_of(Beat())
        assert pages[0].notices[-1] == Pulse(2)


async def test_void_hands_are_dealt_again_from_the_next_seat_for_one_fee(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        openers = []
        for passes in (3, 3, 2):
            await until(lambda: any(page.turn for page in pages))
            openers.append(on_turn(pages).table.seat)
            for _ in range(passes):
                await on_turn(pages).act("pass")
        assert openers == [(openers[0] + step) % 3 for step in range(3)]
        assert await on_turn(pages).act("pass") == "forced"
        await asyncio.sleep(3)
        await play_out(pages)
        records = stage.records()
        assert [record["fee"] for record in records] == [0, 0, FEE]
        assert (records[2]["actions"][2][1], records[2]["choosers"][2]) == ("call", "table")
        assert all(all(record["proof"]["nonces"]) for record in records)
        assert sum(page.gold for page in pages) == 3 * (10_000 - FEE)


async def test_leaving_a_void_hand_sends_the_others_back_to_the_queue(sqlite):
    async with Stage(sqlite) as stage:
        leaver, *others = pages = await stage.table()
        for _ in range(3):
            await on_turn(pages).act("pass")
        leaver.ask(Leave())
        await until(lambda: all(page.table.id != leaver.table.id for page in others))
        assert gold_of(stage, leaver) == 10_000


async def test_another_hand_is_one_request_from_the_result_sheet(sqlite):
    async with Stage(sqlite, pace=0) as stage:
        [page] = await stage.table(1)
        await play_out([page])
        table, seen = page.table.id, len(page.notices)
        page.join(game="doudizhu", arena="wanderer")
        await moment()
        assert page.table.id != table
        assert not any(isinstance(notice, Lobby) for notice in page.notices[seen:])


async def test_the_deal_follows_from_the_header_that_was_sent_before_any_nonce(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table()
        first = pages[0].all(Table)[0]
        assert first.view is None
        await crown(pages)
        await play_out(pages)
        [record] = stage.records()
        proof, header = record["proof"], json.loads(first.header)
        assert proof["header"] == first.header
        assert [pledge(nonce) for nonce in proof["nonces"]] == header["pledges"]
        assert pledge(proof["secret"]) == header["commitment"]
        game = GAMES["doudizhu"]
        deck, drawn = shuffle.deal(*proof.values(), game.deck)
        assert drawn == record["first"]
        assert set(deck[-3:]) == set(record["kitty"])


async def test_a_late_or_false_nonce_is_left_out(sqlite):
    async with Stage(sqlite) as stage:
        liar, honest = await stage.guest(), await stage.guest()
        liar.reveals = False
        liar.join()
        honest.join()
        await until(lambda: liar.table)
        assert await liar.refusal_of(Reveal(liar.table.hand, "0" * 64, liar.new_pledge())) == "bad_nonce"
        assert not honest.all(Dealt)
        await play_out([liar, honest])
        nonces = stage.records()[0]["proof"]["nonces"]
        assert [seat for seat, nonce in enumerate(nonces) if nonce] == [honest.table.seat]


@pytest.mark.parametrize("answer", ["nonsense", None])
async def test_a_broken_bot_costs_nobody_a_coin(sqlite, answer):
    class Broken(InlineBots):
        async def choose(self, *_):
            return answer.lower()

    async with Stage(sqlite, new_bots=Broken, pace=0) as stage:
        [page] = await stage.table(1)
        await play_out([page])
        assert (page.sheet.reason, page.gold) == ("aborted", 10_000)
