"""A real hall whose disk fills, or whose database is locked, under players who keep playing."""

import asyncio
import resource
import signal
import sqlite3
from contextlib import closing, contextmanager

import pytest

from kinghall.load.crowd import Plan, playing
from tests.crash.witness import ALLOW_LOAD, Witness
from tests.sockets import Guest

pytestmark = pytest.mark.real_time


@contextmanager
def locked(hall):
    with closing(sqlite3.connect(hall.data / "hall.sqlite3", timeout=60, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(hall):
    """The system refuses the hall's writes, as it does on a full disk. The log is still small enough."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("the full disk, which only Linux can stage")
    before = resource.prlimit(hall.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(hall.process.pid, resource.RLIMIT_FSIZE, (8192, before[1]))
    yield
    resource.prlimit(hall.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("trouble", [locked, full])
async def test_play_pauses_with_a_message_and_then_goes_on(open_hall, trouble):
    hall, witness = open_hall(flags=ALLOW_LOAD), Witness()
    async with Guest(hall) as guest, playing(Plan([hall.url], 6, think_seconds=0.02), witness):
        await guest.dial()
        await witness.sees_actions(20)
        with trouble(hall):
            assert await guest.hear("paused") == {"t": "paused", "on": True}
            acknowledged = len(witness.actions)
            for reply in (await guest.http.post("/api/session"), await guest.http.get("/healthz")):
                assert (reply.status, (await reply.text())[:6]) == (503, "paused")
            await guest.hear("paused")
            assert len(witness.actions) == acknowledged
        while (await guest.hear("paused"))["on"]:
            pass
        await witness.sees_hands(3)
    assert not witness.errors
    assert "Play is paused" in hall.output()
    witness.check(hall.data)


async def test_sigterm_stops_a_hall_that_is_paused(open_hall):
    hall, witness = open_hall(flags=ALLOW_LOAD), Witness()
    async with Guest(hall) as guest, playing(Plan([hall.url], 6, think_seconds=0.02), witness):
        await guest.dial()
        with locked(hall):
            await guest.hear("paused")
            hall.process.send_signal(signal.SIGTERM)
            assert await asyncio.to_thread(hall.process.wait, 20) == 0
    witness.check(hall.data)


async def test_running_out_of_file_handles_is_logged_and_is_a_pause(open_hall):
    if not hasattr(resource, "prlimit"):
        pytest.skip("running out of file handles, which only Linux can stage")
    hall = open_hall()
    async with Guest(hall) as guest:
        await guest.dial()
        before = resource.prlimit(hall.process.pid, resource.RLIMIT_NOFILE)
        resource.prlimit(hall.process.pid, resource.RLIMIT_NOFILE, (3, before[1]))
        assert await guest.hear("paused") == {"t": "paused", "on": True}
        resource.prlimit(hall.process.pid, resource.RLIMIT_NOFILE, before)
        while (await guest.hear("paused"))["on"]:
            pass
    assert "out of file handles" in hall.output()
