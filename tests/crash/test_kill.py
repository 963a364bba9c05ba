import asyncio
import json
import re
import signal
import subprocess
from contextlib import AsyncExitStack

import pytest

from tests.processes import kinghall
from tests.sockets import Guest

pytestmark = pytest.mark.real_time


def by_ranks(seat, action):
    verb, _, cards = action.partition(" ")
    return seat, verb, sorted(re.sub("[shcd ]", "", cards))


async def play(guests, acknowledged, up_to):
    while len(acknowledged) < up_to and not (await guests[0].look())["sheet"]:
        for guest in guests:
            if action := await guest.take_turn():
                acknowledged.append(action)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
async def test_a_hand_goes_on_after_its_process_is_stopped(open_hall, stop):
    hall, acknowledged = open_hall(), []
    async with AsyncExitStack() as stack:
        guests = [await stack.enter_async_context(Guest(hall)) for _ in range(3)]
        await asyncio.gather(*(guest.sit(people_only=True) for guest in guests))
        await play(guests, acknowledged, up_to=7)
        before = [await guest.look() for guest in guests]
        assert before[0]["sheet"] is None

        hall.process.send_signal(stop)
        assert hall.process.wait(20) == (0 if stop == signal.SIGTERM else -stop)
        assert "1 open" in kinghall("audit", "--data", hall.data, check=True).stdout
        hall.start()

        for guest, table in zip(guests, before, strict=True):
            await guest.dial()
            again = await guest.hear("table")
            assert [again[key] for key in ("hand", "seat", "view")] == [
                table[key] for key in ("hand", "seat", "view")
            ]
        await play(guests, acknowledged, up_to=999)
        net = (await guests[0].look())["sheet"]["net"]
        for guest, table in zip(guests, before, strict=True):
            await guest.dial()
            assert (await guest.hear("welcome"))["gold"] == 10_000 - 10 + net[table["seat"]]

    exported = kinghall("export", "--data", hall.data, check=True).stdout
    record = json.loads(exported)
    assert [by_ranks(*action) for action in record["actions"]] == [
        by_ranks(*action) for action in acknowledged
    ]
    assert json.loads(kinghall("replay", "-", input=exported, check=True).stdout)["net"] == net
    assert "1 finished, 0 open" in kinghall("audit", "--data", hall.data, check=True).stdout


async def test_no_bot_worker_outlives_a_killed_hall(open_hall):
    hall = open_hall()
    async with Guest(hall) as guest:
        await guest.sit()
        await guest.take_turn()
        if len((await guest.look())["view"]["bids"]) < 2:
            await guest.hear("moved")
    workers = children(hall.process.pid)
    assert workers
    hall.kill()
    async with asyncio.timeout(20):
        while workers & living().keys():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def living():
    """Each living process's parent."""
    rows = (
        line.split()
        for line in subprocess.check_output(["ps", "-Ao", "pid=,ppid=,stat="], text=True).splitlines()
    )
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


def children(pid):
    return {child for child, parent in living().items() if parent == pid}
