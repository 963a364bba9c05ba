"""Every route of the router and every request of the socket, on a hall of the test's own."""

import asyncio
import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from random import Random
from socket import SO_RCVBUF, SO_SNDBUF, SOL_SOCKET
from typing import get_args
from urllib.parse import quote

import msgspec
import pytest
from yarl import URL

from kinghall.config.settings import settle
from kinghall.games.registry import GAMES
from kinghall.history import audit
from kinghall.web import routes
from kinghall.web.socket import sockets
from kinghall.web.socket.connection import MAX_MESSAGE_BYTES, AnyRequest
from tests.fuzz.junk import EFFORT, TEXTS, encoded, shaped, with_nuls
from tests.sockets import Guest, notice_in
from tests.web.served import Hall, get, post

pytestmark = pytest.mark.real_time

PROBE = b'"which type?"'
WORDS = {
    "game": list(GAMES),
    "arena": ["wanderer", "legend"],
    "rules": ["bidding", "chips", "doubling"],
    "action": ["pass", "call", "fold", "look", "compare 1"],
    "kind": ["gold"],
    "screen": ["mail", "gifts", "events", "statement"],
    "number": ["1234567"],
    "before": ["1", "9" * 18],
    **{name: ["0" * 64] for name in ("pledge", "nonce")},
    **{name: ["abc", "defg"] for name in ("key", "reason", "title", "name", "username", "text", "code")},
}


# PostgreSQL refuses more values than SQLite does, so it is the one that every run tries.
@pytest.fixture(
    params=[
        "sqlite",
        pytest.param("postgresql", marks=pytest.mark.further("PostgreSQL")),
    ]
)
def unlimited(request, tmp_path, caplog):
    database = request.getfixturevalue(request.param)
    yield Hall(database, tmp_path, replace(settle({}), load_address=ip_address("127.0.0.1")))
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
    with database.reader.begin() as connection:
        assert list(audit.faults(connection)) == []


def spy_on(monkeypatch, owner, name, note):
    real = getattr(owner, name)

    def spy(*arguments, **options):
        return note(real, *arguments, **options)

    monkeypatch.setattr(owner, name, spy)


async def test_routes(unlimited, monkeypatch):
    random, built, kinds, statuses = Random(0), [], [], Counter()

    def build(real, *parts):
        built.append(real(*parts))
        return built[0]

    def decode(real, data, **options):
        kinds.extend([options["type"]] if data == PROBE else [])
        return real(data, **options)

    spy_on(monkeypatch, routes, "application", build)
    spy_on(monkeypatch, msgspec.json, "decode", decode)
    async with unlimited as hall, Guest(hall) as guest, Guest(hall) as other:
        ids = [(await get(other, "account"))["id"], "abc"]
        words = WORDS | dict.fromkeys(("id", "player_id", "other_id"), ids)

        def filled(path, *, wild):
            def blank(name):
                known = words.get(name[1], ids)
                return quote(random.choice(TEXTS if wild else known), safe="", errors="surrogatepass")

            asked = quote(random.choice(TEXTS), errors="surrogatepass")
            query = (
                "&".join(f"{name}={asked}" for name in ("q", "game", "room", "url", "path")) if wild else ""
            )
            return URL(re.sub(r"{(\w+)}", blank, path) + "?" + query, encoded=True)

        await post(guest, "admin/sign-in", secret=hall.secret)
        calls = {(route.method, route.resource.canonical) for route in built[0].router.routes()}
        for method, path in sorted(calls, key=lambda call: (call[1].endswith("sign-out"), call)):
            if method == "HEAD":
                continue
            if method != "GET":  # the last route may have ended the session
                await guest.http.post("/api/session")
            kinds.clear()
            await guest.http.request(method, filled(path, wild=False), data=PROBE)
            for body in with_nuls(random, kinds[0], words) if kinds else ():
                assert (await guest.http.request(method, filled(path, wild=False), data=body)).status < 500, (
                    body
                )
            with_nul = URL(re.sub(r"{\w+}", "a%00b", path) + "?q=a%00b&game=a%00b", encoded=True)
            assert (await guest.http.request(method, with_nul)).status < 500, path
            for number in range((8 if kinds else 3 if "{" in path else 1) * EFFORT):
                body = encoded(random, shaped(random, kinds[0], words)) if kinds else None
                url = filled(path, wild=number % 4 == 0 if kinds else number % 3 != 2)
                headers = {"User-Agent": "\xff" * 99, "X-Forwarded-For": "x, [::"}
                answer = await guest.http.request(method, url, data=body, headers=headers)
                await answer.read()
                assert answer.status < 500, (method, url, body)
                statuses[answer.status] += 1
    assert len(calls) > 100
    assert min(statuses[200], statuses[400], statuses[409]) > 5, statuses


async def until_a_pulse(guest):
    """A table that has just let the player go drops their beat, so it is sent again."""
    heard = []
    for _ in range(10):
        await guest.send("beat")
        with suppress(TimeoutError):
            while (notice := notice_in(await guest.socket.receive_str(timeout=0.5)))["t"] != "pulse":
                heard.append(notice["code"] if notice["t"] == "refused" else notice["t"])
            return heard
    raise AssertionError(f"the hall fell silent after {heard}")


async def test_the_socket(unlimited):
    random, heard = Random(0), Counter()
    async with unlimited as hall:
        for place in ("lobby", "table", "room"):
            async with Guest(hall) as guest:
                await (guest.sit(game="zhajinhua") if place == "table" else guest.dial())
                words = WORDS | {"hand": [(await guest.look())["hand"] if place == "table" else "abc"]}
                if place == "room":
                    await guest.send("openroom", game="doudizhu", rules={}, seats=3, hands=1)
                kinds = [one for one in get_args(AnyRequest) if "Leave" not in one.__name__]
                drawn = (shaped(random, random.choice(kinds), words) for _ in range(120 * EFFORT))
                for data in (
                    *with_nuls(random, AnyRequest, words),
                    *(encoded(random, one) for one in drawn),
                ):
                    await guest.socket.send_bytes(data[:MAX_MESSAGE_BYTES])
                    heard.update(await until_a_pulse(guest))
    assert heard["malformed"] > 50
    assert len(heard) > 10, heard


async def test_one_who_floods_and_one_who_never_reads_are_dropped_while_another_plays(
    sqlite, tmp_path, monkeypatch
):
    transports = []

    def attend(real, transport, *others):
        transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 4_096)
        transports.append(transport)
        return real(transport, *others)

    spy_on(monkeypatch, sockets, "Connection", attend)
    monkeypatch.setattr("kinghall.web.socket.writer.UNREAD_BYTES", 8_192)
    async with (
        Hall(sqlite, tmp_path) as hall,
        Guest(hall) as deaf,
        Guest(hall) as loud,
        Guest(hall) as player,
    ):
        await deaf.sit(game="paodekuai")
        deaf.socket.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_RCVBUF, 4_096)
        deaf.socket._conn.transport.pause_reading()
        await loud.dial()
        await player.sit(game="doudizhu")

        async def pester(guest, transport, pause):
            while not transport.is_closing():
                for _ in range(1 if pause else 100):
                    await guest.socket.send_str(json.dumps({"t": "sync"}))
                await asyncio.sleep(pause)

        pests = asyncio.gather(
            pester(deaf, transports[0], 0.011), pester(loud, transports[1], 0), return_exceptions=True
        )
        while not await player.take_turn():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await player.have_played_out()
        await asyncio.wait_for(pests, 15)
        assert [transport.is_closing() for transport in transports] == [True, True, False]
