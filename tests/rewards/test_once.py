"""Every claim pays exactly once, however often and from wherever it is sent."""

import asyncio
from contextlib import AsyncExitStack
from datetime import date

import msgspec
import pytest
from sqlalchemy import func, select

from kinghall.rewards import (
    bag,
    checkin,
    chest,
    gifts,
    inbox,
    login,
    quiz,
    rentals,
    shop,
    tasks,
    tree,
    welfare,
)
from kinghall.rewards.catalogue import CLAIMS
from kinghall.store.schema import postings
from kinghall.world import DeniedError
from tests.processes import kinghall
from tests.rewards.visitor import Hall
from tests.sockets import Guest

TUESDAY, WEDNESDAY = date(2026, 1, 6), date(2026, 1, 7)
NOTICE = {"opening": {"title": "开张", "prize": {"gold": 8}}}


async def ready_for_everything(hall):
    """A player, and one claim of every kind that they may make."""
    player, friend = await hall.visitor(ingot=9, dew=2, mend=2, counter=2, rename=2), await hall.visitor()
    await player.claim(checkin.CheckIn(date(2026, 1, 5)))
    hall.set_time("2026-01-07 12:00")
    player.finish("WWLLLL")
    drop_ms = (await friend.look("gifts")).drop_ms
    pack = await friend.claim(gifts.TakePack(drop_ms))
    player.own(gold=0)
    return player, [
        quiz.AnswerQuiz(0, 0),
        login.TakeNewcomerGift(),
        login.TakeDailyGift(WEDNESDAY),
        checkin.CheckIn(WEDNESDAY),
        checkin.MendDay(TUESDAY),
        chest.OpenChest(0),
        tasks.FinishTask("first_hand", 0),
        tree.WaterTree(0, 1),
        tree.ShakeTree(0),
        gifts.TakePack(drop_ms),
        gifts.TakeShare(pack.code),
        shop.Buy("counter", 0, 2),
        bag.UseItem("counter", 0),
        bag.Rename("云中客", 0),
        inbox.OpenMail("notice-opening-0"),
        welfare.CollectAll(0),
    ]


def posted(hall):
    return hall.read(lambda connection: connection.scalar(select(func.count()).select_from(postings)))


async def test_fifty_at_once_pay_once_and_so_does_a_retry_after_a_restart(database):
    async with Hall(database, notices=NOTICE) as hall:
        player, claims = await ready_for_everything(hall)
        assert {type(claim) for claim in claims} == CLAIMS.keys() - {bag.WearBack, rentals.WearRental}
        for claim in claims:
            before = posted(hall)
            outcomes = await asyncio.gather(*(player.claim(claim) for _ in range(50)))
            assert sum(outcome.fresh for outcome in outcomes) == 1, claim
            standing = await player.summary()
            await hall.restart()
            outcomes.append(await player.claim(claim))
            assert all(outcome.prize == outcomes[0].prize for outcome in outcomes)
            assert await player.summary() == standing
            # By the end a chest and a task are left to collect.
            assert posted(hall) == before + {gifts.TakePack: 0, welfare.CollectAll: 2}.get(type(claim), 1)


async def test_200_players_racing_for_20_shares_get_20_that_sum_to_the_pack(database):
    async with Hall(database, packs={"gold": 8_888, "shares": 20}) as hall:
        owner, *racers = [await hall.visitor() for _ in range(201)]
        code = (await owner.claim(gifts.TakePack((await owner.look("gifts")).drop_ms))).code
        races = (racer.claim(gifts.TakeShare(code)) for racer in racers)
        outcomes = await asyncio.gather(*races, return_exceptions=True)
        won = [outcome.prize["gold"] for outcome in outcomes if not isinstance(outcome, DeniedError)]
        assert (len(won), sum(won)) == (20, 8_888)
        assert sum(racer.has("gold") for racer in racers) == 200 * 10_000 + 8_888
        assert owner.has("gold") == 10_000
        [pack] = (await owner.look("gifts")).packs
        assert [share.gold for share in pack.taken if share.luckiest] == [max(won)]


@pytest.mark.real_time
async def test_over_real_connections_and_a_killed_process_too(open_hall):
    """The claims that a new, broke guest can make, each sent on fifty connections."""
    hall = open_hall(config='starting_gold = 0\n[notices.opening]\ntitle = "开张"\nprize = { mend = 1 }')

    async def claim(guest, sent):
        response = await guest.http.post("/api/claim", data=msgspec.json.encode(sent))
        if response.status == 429:
            await asyncio.sleep(1)
            return await claim(guest, sent)
        assert response.status == 200, await response.text()
        return await response.json()

    async with AsyncExitStack() as stack:
        guest = await stack.enter_async_context(Guest(hall))
        today = date.fromisoformat((await (await guest.http.get("/api/rewards/login")).json())["day"])
        drop_ms = (await (await guest.http.get("/api/rewards/gifts")).json())["drop_ms"]
        code = (await claim(guest, gifts.TakePack(drop_ms)))["outcome"]["code"]
        claims = [
            quiz.AnswerQuiz(0, 0),
            login.TakeNewcomerGift(),
            login.TakeDailyGift(today),
            checkin.CheckIn(today),
            tree.WaterTree(0, 1),
            tree.ShakeTree(0),
            gifts.TakeShare(code),
            shop.Buy("special", 0, 6),
            bag.UseItem("counter", 0),
            bag.Rename("云中客", 0),
            inbox.OpenMail("notice-opening-0"),
        ]
        for one in claims:
            replies = await asyncio.gather(*(claim(guest, one) for _ in range(50)))
            assert sum(reply["outcome"]["fresh"] for reply in replies) == 1, one
        standing = replies[-1]["summary"]
        hall.kill()
        hall.start()
        for one in claims:
            reply = await claim(guest, one)
            assert not reply["outcome"]["fresh"]
            assert (reply["summary"]["gold"], reply["summary"]["bag"]) == (standing["gold"], standing["bag"])
    kinghall("audit", "--data", hall.data, check=True)
