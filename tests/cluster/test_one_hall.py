"""What players see of a hall on two nodes."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.cluster import nodes
from tests.sockets import Guest

pytestmark = [pytest.mark.real_time, pytest.mark.further("PostgreSQL and Valkey")]


async def test_queues_rooms_tournaments_and_counts_are_shared_and_outlive_a_node(tmp_path):
    with nodes.running(tmp_path, size=2) as cluster:
        one, other = cluster.nodes
        async with AsyncExitStack() as stack:
            guests = [await stack.enter_async_context(Guest(node)) for node in (one, one, other, one, other)]
            *seated, host, friend = guests

            await asyncio.gather(*(guest.sit(people_only=True) for guest in seated))
            assert len({(await guest.look())["hand"] for guest in seated}) == 1
            for thrower in (seated[0], seated[2]):  # one of them is not on the table's node
                await thrower.http.post("/api/claim", json={"t": "TakeNewcomerGift"})
                seat = (await thrower.look())["seat"]
                await thrower.send("throw", thing="flower", at=(seat + 1) % 3)
                assert [(await guest.hear("thrown"))["seat"] for guest in seated] == [seat] * 3
            await asyncio.gather(host.dial(), friend.dial())
            while (await friend.hear("crowd"))["people"]["doudizhu"][0] != 3:
                pass

            tab = await stack.enter_async_context(Guest(other))
            tab.http.cookie_jar.clear()
            tab.http.cookie_jar.update_cookies({cookie.key: cookie.value for cookie in host.http.cookie_jar})
            await tab.dial()
            assert await host.close_code() == 4002
            await host.dial()

            entered = []
            for guest in (host, friend):
                await guest.send("entertournament", id="quick")
                entered.append((await guest.hear("match"))["id"])
            assert entered[0] == entered[1]
            for guest in (host, friend):
                await guest.send("quit")
                await guest.hear("parted")

            await host.send("openroom", game="doudizhu", rules={}, seats=3, hands=1)
            room = await host.hear("match")
            await friend.send("enterroom", code=room["code"])
            assert len((await friend.hear("match"))["contenders"]) == 2

            hand = await seated[2].look()
            one.process.terminate()
            assert await asyncio.gather(friend.close_code(), seated[2].close_code()) == [1011, 1011]
            for guest, kind, before in ((friend, "match", room), (seated[2], "table", hand)):
                await guest.dial()
                after = await guest.hear(kind)
                assert (after["id"], after.get("view")) == (before["id"], before.get("view"))
            assert after["turns"][0][2] > 20_000
