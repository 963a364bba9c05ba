"""Who the hall takes a request to be from, and how often they may dial."""

import asyncio

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from kinghall.config.settings import settle
from kinghall.players import ties
from kinghall.web.authenticator import Authenticator
from kinghall.web.socket import sockets
from tests.sockets import Guest
from tests.web.served import Hall, get, post

pytestmark = pytest.mark.real_time


@pytest.mark.parametrize(
    ("peer", "forwarded", "network"),
    [
        ("192.0.2.7", "198.51.100.1", "192.0.2.7"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
        ("10.0.0.1", "198.51.100.1, 192.0.2.7, 10.0.0.2", "192.0.2.7"),
        ("10.0.0.1", "192.0.2.7:4711", "192.0.2.7"),
        ("::ffff:10.0.0.1", "192.0.2.7, ::ffff:10.0.0.2", "192.0.2.7"),
        ("10.0.0.1", "[2001:db8::7]:4711", "2001:db8::/64"),
    ],
)
def test_the_network_is_the_last_address_that_is_no_named_proxy(peer, forwarded, network):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert (
        Authenticator(None, "hall", settle({"trusted_proxies": ["10.0.0.0/8"]})).network(request) == network
    )


async def test_a_silent_socket_is_pinged_and_dropped_unless_it_answers(sqlite, tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "ROUND_MS", 100)
    async with Hall(sqlite, tmp_path) as hall, Guest(hall) as mute, Guest(hall) as alive:
        for guest in (mute, alive):
            await guest.dial()
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(alive.hear("never"), 2)  # reading answers the pings
        await alive.send("beat")
        await alive.hear("pulse")
        with pytest.raises(aiohttp.ClientConnectionResetError):
            await mute.close_code()  # it reads its ping at last, and answers too late


async def test_guests_made_in_one_browser_are_tied_until_one_is_deleted(sqlite, tmp_path):
    async def me(guest):
        return (await get(guest, "account"))["id"]

    def are_tied(*ids):
        with sqlite.reader.begin() as db:
            one, other = (ties.of(db, player_id, "", frozenset(), 0) for player_id in ids)
        return one.binds(other)

    async with Hall(sqlite, tmp_path) as hall, Guest(hall) as guest, Guest(hall) as stranger:
        first = await me(guest)
        guest.http.cookie_jar.clear(lambda cookie: cookie.key.startswith("kinghall_"))
        await guest.http.post("/api/session")
        second = await me(guest)
        assert first != second
        assert are_tied(first, second)
        assert not are_tied(first, await me(stranger))
        await post(guest, "account/delete")
        assert not are_tied(first, second)


async def test_a_player_who_dials_too_often_is_refused_and_keeps_their_socket(sqlite, tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "BURST_DIALS", 2)
    monkeypatch.setattr(sockets, "DIALS_PER_SECOND", 0)
    async with Hall(sqlite, tmp_path) as hall, Guest(hall) as guest, Guest(hall) as other:
        await guest.dial()
        await guest.dial()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await guest.dial()
        await guest.send("beat")
        await guest.hear("pulse")
        await other.dial()
        await other.hear("welcome")
