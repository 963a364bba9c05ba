"""`--allow-load` lifts the limits for one address, and for no other."""

from dataclasses import replace
from ipaddress import ip_address

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from kinghall.config.settings import settle
from kinghall.players import browsers, ties
from kinghall.players.networks import LOAD
from kinghall.web import routes
from kinghall.web.authenticator import Authenticator
from kinghall.web.socket import sockets
from tests.sockets import Guest
from tests.web.served import Hall, get

pytestmark = pytest.mark.real_time

either_address = pytest.mark.parametrize(("address", "lifted"), [("127.0.0.1", True), ("127.0.0.2", False)])


def allowing(address, **config):
    return replace(settle(config), load_address=ip_address(address))


@either_address
async def test_new_guests_and_requests(sqlite, tmp_path, monkeypatch, address, lifted):
    monkeypatch.setattr(routes, "BURST_REQUESTS", 2)
    monkeypatch.setattr(routes, "NETWORK_STRANGERS", 1)
    monkeypatch.setattr(routes, "REQUESTS_PER_SECOND", 0)
    settings = allowing(address, caps={"guests_per_network": 1})
    async with Hall(sqlite, tmp_path, settings) as hall, Guest(hall) as guest:
        guest.http.cookie_jar.clear()
        statuses = [(await guest.http.post("/api/session")).status for _ in range(2)]
    assert statuses == ([204, 204] if lifted else [403, 429])


@either_address
async def test_messages_and_dials(sqlite, tmp_path, monkeypatch, address, lifted):
    limits = {"BURST_DIALS": 1, "DIALS_PER_SECOND": 0, "BURST_MESSAGES": 0, "MESSAGES_PER_SECOND": 0}
    for name, value in limits.items():
        monkeypatch.setattr(sockets, name, value)
    async with Hall(sqlite, tmp_path, allowing(address)) as hall, Guest(hall) as guest:
        await guest.dial()
        await guest.send("beat")
        if lifted:
            await guest.hear("pulse")
            await guest.dial()
            await guest.hear("welcome")
        else:
            assert await guest.close_code() == aiohttp.WSCloseCode.POLICY_VIOLATION
            with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
                await guest.dial()


async def test_its_players_share_a_table_even_where_the_tied_never_do(sqlite, tmp_path):
    settings = allowing("127.0.0.1", always_apart=True)
    async with (
        Hall(sqlite, tmp_path, settings) as hall,
        Guest(hall) as ann,
        Guest(hall) as bob,
        Guest(hall) as cat,
    ):
        for guest in (ann, bob, cat):
            player_id = (await get(guest, "account"))["id"]
            await hall.parts.store.write(lambda db, one=player_id: browsers.note(db, one, "shared", 0))
            await guest.dial()
            await guest.send("join", pledge="0" * 64, people_only=True)
        assert len({(await guest.hear("table"))["id"] for guest in (ann, bob, cat)}) == 1


def test_the_hosts_separations_still_hold():
    assert ties.of(None, "ann", LOAD, frozenset({"bob"}), 0).bars(ties.of(None, "bob", LOAD, frozenset(), 0))


@pytest.mark.parametrize(
    ("peer", "forwarded", "lifted"),
    [
        ("2001:db8::7", "", True),
        ("2001:db8::8", "", False),
        ("192.0.2.7", "2001:db8::7", False),
        ("10.0.0.1", "2001:db8::7", True),
        ("10.0.0.1", "2001:db8::7, 192.0.2.7", False),
    ],
)
def test_neither_a_neighbour_nor_a_forged_header_passes_for_it(peer, forwarded, lifted):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    door = Authenticator(None, "hall", allowing("2001:db8::7", trusted_proxies=["10.0.0.1"]))
    assert (door.network(request) == LOAD) == lifted
