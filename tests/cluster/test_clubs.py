"""A club's table and a competition, with people on two nodes, one of which dies."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.cluster import nodes
from tests.competitions.entrants import Entrant
from tests.competitions.test_routes import TERMS
from tests.web.served import get, post

pytestmark = [pytest.mark.real_time, pytest.mark.further("PostgreSQL and Valkey")]


async def test_a_club_and_its_competition_span_the_nodes_and_outlive_one(tmp_path):
    with nodes.running(tmp_path, size=2) as cluster:
        doomed, other = cluster.nodes
        async with AsyncExitStack() as stack:
            guests = [await stack.enter_async_context(Entrant(other)) for _ in range(4)]
            owner, caller = guests[0], await stack.enter_async_context(Entrant(doomed))
            path = (
                f"clubs/{(await post(owner, 'clubs', key='k', name='李家', needs_approval=False))['number']}"
            )
            await post(caller, f"{path}/join")
            await asyncio.gather(owner.dial(), caller.dial())
            await asyncio.gather(owner.hear("lobby"), caller.hear("lobby"))
            await caller.send(
                "openroom", game="xiangqi", rules={}, seats=2, hands=1, club=(await get(owner, path))["id"]
            )
            code = (await owner.hear("wanted"))["code"]
            assert len((await get(owner, path))["here"]) == 2

            terms = TERMS | {"rules": {"climb": True}, "hands": 3, "minutes": 60, "rounds": 1}
            cup = (await post(owner, f"organise/{path}/competitions", key="a", terms=terms))["id"]
            desk = f"organise/competitions/{cup}"
            await post(
                owner, desk, t="AddEntries", key="b", lines=[{"names": ["甲", "乙"]}, {"names": ["丙", "丁"]}]
            )
            for guest, slip in zip(guests, (await get(owner, desk))["slips"], strict=True):
                await guest.show(cup, slip["secret"])
            for key in ("Draw", "StartRound"):
                assert await post(owner, desk, t=key, key=key.lower()) == {}
            for guest in guests:
                await guest.dial()
                await guest.send("entercompetition", id=cup)
            await asyncio.gather(*(guest.hear("table") for guest in guests))

            doomed.kill()  # it presides, and so holds the table and the round's clock
            for guest in guests:
                await guest.socket.close()
                stack.callback(asyncio.create_task(guest.attend()).cancel)
            async with asyncio.timeout(120):
                while (page := (await get(owner, desk))["page"])["stage"] != "between":  # noqa: ASYNC110
                    await asyncio.sleep(0.5)
            [table] = page["rounds"][0]["pairings"]
            nets = cluster.rows(
                "SELECT net FROM hand_seats JOIN hands ON id = hand_id WHERE seat = 0 AND ending = 'played'"
            )
            assert (table["played"], len(nets), table["scores"][0]) == (3, 3, sum(net for (net,) in nets))
            assert [one["code"] for one in (await get(owner, path))["tables"]] == [code]
