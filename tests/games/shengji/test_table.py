"""Bidding in the deal, at the real hall's table."""

import asyncio
from itertools import chain

import pytest

from kinghall.fair import proof
from kinghall.games.rules import LAST_HAND
from kinghall.games.shengji import climb
from kinghall.games.shengji.view import Bid, Dealing, Drew
from kinghall.history.verification import verify
from kinghall.practice import sparring
from kinghall.protocol.match_requests import AddBot, Halt
from kinghall.protocol.notices import Moved
from kinghall.protocol.requests import Trust
from tests.games.shengji.hands import dealing
from tests.matches.test_rooms import room, start
from tests.sim.stage import Stage, play_out, until

# Seat 0's third and fourth cards are a pair of the level, and seat 1's last card is one.
LONG_HEARTS = "3h 4h 2h 2h 5h 6h 7h"
LATE_SPADE = " ".join([rank + "d" for rank in "3456789TJQKA"] * 2) + " 2s"


def deal_as(monkeypatch, hand):
    monkeypatch.setattr(proof, "deal", lambda *_: ((*chain(*hand.piles), *hand.kitty), 0))


@pytest.fixture
def chosen_cards(monkeypatch):
    deal_as(monkeypatch, dealing(LONG_HEARTS, LATE_SPADE, kitty="2s 2c 2c 2d 2d B R"))


async def seated(stage, people=4):
    pages = await room(stage, people, "shengji", {"climb": True}, seats=4, bots="novice")
    for seat in range(people, 4):
        await pages[0].refusal_of(AddBot(seat))
    await start(pages)
    return sorted(pages, key=lambda page: page.table.seat)


def events(page, kind):
    return [event for moved in page.all(Moved) for event in moved.events if isinstance(event, kind)]


async def dealt(page, count):
    await until(lambda: Dealing(count) in events(page, Dealing))


async def test_a_card_is_neither_sent_nor_of_any_use_before_it_is_dealt(sqlite, chosen_cards):
    async with Stage(sqlite) as stage:
        holder, other, *_ = pages = await seated(stage)
        await dealt(holder, 2)
        assert (holder.view.hand, events(holder, Drew)) == (("3h",), [Drew("4h")])
        for page in (holder, other):
            assert await page.act("bid 2h @ 3") == "wrong_moment"
        assert await holder.act("bid 2h") == "not_held"
        assert await holder.act("pass") == "not_your_turn"
        await dealt(holder, 3)
        assert await holder.act("bid 2h") is None
        assert all(events(page, Bid) == [Bid(0, ("2h",))] for page in pages)
        await dealt(holder, 24)
        assert not any(moved.turns for page in pages for moved in page.all(Moved))
        await play_out(pages)
        assert stage.records()[0]["actions"][0] == [0, "bid 2h @ 3"]


async def test_a_slow_bid_counts_and_gives_everyone_time_to_answer_it(sqlite, chosen_cards):
    async with Stage(sqlite) as stage:
        first, slow, third, _ = pages = await seated(stage)
        await dealt(slow, 24)
        sent_in_the_deal = slow.acting("bid 2s")
        await dealt(slow, 25)
        assert all([turn.seat for turn in page.turns] == [page.table.seat] for page in pages)
        heard = len(first.notices)
        assert await third.act("pass") is None
        await asyncio.sleep(8)
        assert len(first.notices) == heard
        assert await slow.refusal_of(sent_in_the_deal) is None
        assert third.turn
        await asyncio.sleep(8)
        assert await first.act("bid 2h 2h") is None
        await until(lambda: first.turn)
        assert first.turn.left_ms == 60_000
        assert ((await first.look()).trump, len(first.view.hand)) == ("h", 33)


async def test_the_deal_waits_through_a_restart_and_while_the_room_is_paused(sqlite, chosen_cards):
    async with Stage(sqlite) as stage:
        pages = await seated(stage)
        await dealt(pages[0], 3)
        await pages[0].act("bid 2h")
        await stage.restart()
        await asyncio.sleep(10)
        pages = [await stage.tab(page.player_id) for page in pages]
        await until(lambda: pages[0].view)
        assert (pages[0].view.dealt, pages[0].view.bids) == (3, (Bid(0, ("2h",)),))
        await dealt(pages[0], 5)
        assert await pages[0].refusal_of(Halt(True)) is None
        await asyncio.sleep(20)
        assert (await pages[0].look()).dealt == 5
        assert await pages[0].refusal_of(Halt(False)) is None
        await dealt(pages[0], 25)
        assert [event.dealt for event in events(pages[0], Dealing)] == list(range(4, 26))


async def test_a_bot_bids_while_the_cards_are_being_dealt(sqlite, monkeypatch):
    deal_as(monkeypatch, dealing(LATE_SPADE, LONG_HEARTS))
    async with Stage(sqlite) as stage:
        [page] = await seated(stage, 1)
        await dealt(page, 5)
        assert events(page, Bid) == [Bid(1, ("2h",)), Bid(1, ("2h", "2h"))]


def test_sparring_deals_on_until_the_player_could_bid():
    hand = dealing("3d 3d 4d 4d 5d 5d 2h", kitty="2s 2s 2c 2c 2d 2d B R")
    record = {"game": "shengji", "hands": hand.piles, "kitty": hand.kitty, "actions": []}
    bout, shown = sparring.advance(sparring.Bout(id="bout", level="novice", seat=0, record=record), None)
    assert (shown.prompt is not None, bout.record["actions"][-1]) == (True, (3, "pass @ 8"))
    bout, shown = sparring.advance(bout, "bid 2h")
    assert (0, "bid 2h @ 9") in bout.record["actions"]


async def test_a_room_plays_the_climb_until_a_side_holds_at_the_ace(sqlite, monkeypatch):
    read, near_the_top = climb.read_climb, climb.Climb("A", ("K", "K"))
    monkeypatch.setattr(
        "kinghall.games.shengji.hand.read_climb",
        lambda carry, **rest: read(carry, **rest) if carry else near_the_top,
    )
    async with Stage(sqlite, pace=0.1) as stage:
        [page] = await room(stage, 1, "shengji", {"climb": True}, seats=4, hands=0, bots="novice")
        for seat in (1, 2, 3):
            await page.refusal_of(AddBot(seat))
        await start([page])
        while page.match.phase != "over":
            hand = page.table.hand
            page.ask(Trust(True))
            await until(
                lambda hand=hand: page.match.phase == "over" or (page.table and page.table.hand != hand)
            )
        *earlier, last = records = stage.records()
        assert (last["next"], last["result"]["reason"]) == ({LAST_HAND: 1}, "summit")
        assert [record["carry"] for record in records[1:]] == [record["next"] for record in earlier] != []
        assert all(verify(record)["verified"] for record in records)
