import contextlib
import json

import aiohttp
import pytest

from tests.sockets import Guest

pytestmark = pytest.mark.real_time

ACT = {"t": "act", "hand": "h", "id": 1, "prompt": 1, "action": "pass"}
MALFORMED = [
    "",
    "pass",
    "[]",
    "{}",
    "null",
    '["h", 1, 1]',
    '["h", 1, 1, "pass", 1]',
    '["h", -1, 1, "pass"]',
    '["h", 1, 1, ["pass"]]',
    "[" * 2_000,
    '{"t": "fly"}',
    '{"t": "beat", "gold": 1}',
    '{"t": "beat"} {"t": "beat"}',
    '{"t": "act", "hand": "h", "id": 1, "prompt": 1, "action": "\\ud800"}',
    *(
        json.dumps(ACT | change)
        for change in [
            {"id": -1},
            {"id": 2**70},
            {"id": 1.5},
            {"id": True},
            {"hand": "h\n"},
            {"hand": "h\0"},
            {"action": "x" * 201},
            {"seat": 0},
        ]
    ),
    json.dumps({"t": "join", "pledge": "0" * 63}),
    json.dumps({"t": "reveal", "hand": "h", "nonce": "z" * 64, "pledge": "0" * 64}),
]


async def test_a_malformed_message_is_refused_and_changes_nothing(open_hall):
    async with Guest(open_hall()) as guest:
        await guest.dial()
        for message in MALFORMED:
            await guest.socket.send_str(message)
            assert (await guest.hear("refused"))["code"] == "malformed", message
        await guest.socket.send_bytes(b"\xff\xfe")
        assert (await guest.hear("refused"))["code"] == "malformed"
        await guest.send("sync")
        assert await guest.hear("lobby", "waiting", "table") == {"t": "lobby", "unfinished": False}


async def test_a_message_may_have_2048_bytes_and_no_more(open_hall):
    async with Guest(open_hall()) as guest:
        await guest.dial()
        await guest.socket.send_str('{"t": "beat"}'.ljust(2_048))
        await guest.hear("pulse")
        await guest.socket.send_str('{"t": "beat"}'.ljust(2_049))
        assert await guest.close_code() == 1009


async def test_a_flood_is_cut_off_and_the_guest_may_return(open_hall):
    async with Guest(open_hall()) as guest:
        await guest.dial()
        with contextlib.suppress(ConnectionError):
            for _ in range(2_000):
                await guest.send("trust", on=True)
        assert await guest.close_code() in (1008, 1006)
        await guest.dial()
        assert (await guest.hear("welcome"))["gold"] == 10_000


async def test_an_outdated_page_a_lost_session_and_a_replaced_tab_are_told_apart(open_hall):
    async with Guest(open_hall()) as guest:
        for outdated in ({"v": "0"}, {"build": "older"}):
            await guest.dial(**outdated)
            assert await guest.close_code() == 4000
        await guest.dial()
        first = guest.socket
        await guest.dial()
        guest.socket = first
        assert await guest.close_code() == 4002
        guest.http.cookie_jar.clear()
        await guest.dial()
        assert await guest.close_code() == 4001


async def test_only_the_halls_own_page_may_use_the_cookie(open_hall):
    hall = open_hall(config='public_url = "https://Hall.example:443/"')
    async with Guest(hall) as guest:
        for origin in ("http://other.example", "null", "", "http://127.0.0.1:1", f"{hall.url}.other.example"):
            guest.http.headers["Origin"] = origin
            assert (await guest.http.post("/api/session")).status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await guest.dial()
        guest.http.headers["Origin"] = "https://hall.example"
        await guest.dial()
        await guest.hear("welcome")
