"""Every route and message, tried by a stranger and by another player."""

import contextlib
import json
import re
from typing import get_args

import pytest
from aiohttp import web

from kinghall import app
from kinghall.config.settings import settle
from kinghall.hosting.address import listen
from kinghall.hosting.premises import Premises
from kinghall.serving import serving
from kinghall.web import routes
from kinghall.web.socket.connection import AnyRequest
from kinghall.world import World
from tests.sockets import Guest

pytestmark = pytest.mark.real_time

OPEN_TO_ALL = {"/healthz", "/ws", "/api/session", "/api/address", "/api/qr.png", "/api/downloads"}
WAYS_IN = {
    "/api/sign-in",
    "/api/recover",
    "/api/return",
    "/api/setup",
    "/api/setup/restore",
}  # which need a secret in place of a session


@pytest.fixture
def hall(sqlite, tmp_path, monkeypatch):
    """A hall in this process, so that its own router can say what there is to try."""

    class Hall:
        async def __aenter__(self):
            self._stack = contextlib.AsyncExitStack()
            listener = self._stack.enter_context(listen("127.0.0.1", 0))
            self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            parts = await self._stack.enter_async_context(app.running(sqlite, settle({}), World(), 0))
            await self._stack.enter_async_context(serving(parts, listener, Premises(self.url, tmp_path)))
            return self

        async def __aexit__(self, *_):
            await self._stack.aclose()

    def remember(*parts):
        Hall.application = build(*parts)
        return Hall.application

    build = routes.application
    monkeypatch.setattr(routes, "application", remember)
    return Hall()


def every_call(application: web.Application, values):
    for route in application.router.routes():
        pattern = route.resource.canonical
        if route.method != "HEAD" and pattern.startswith("/api/") and pattern not in OPEN_TO_ALL:
            for value in values:
                blanks = {
                    "kind": "gold",
                    "screen": "mail",
                    "before": "9" * 15,
                    "ms": "9" * 15,
                    "number": "1234567",
                }
                yield (
                    route.method,
                    re.sub(
                        r"{(\w+)}",
                        lambda blank, value=value, blanks=blanks: blanks.get(blank[1], value),
                        pattern,
                    ),
                )


async def standing(guest):
    paths = ("account", "hands", "tallies", "rewards/statement", "rewards/bag")
    return [await (await guest.http.get(f"/api/{path}")).json() for path in paths]


async def test_no_route_or_message_reaches_what_is_anothers(hall):
    async with hall, Guest(hall) as victim, Guest(hall) as rival, Guest(hall) as stranger:
        await victim.http.post("/api/account", json={"username": "victim", "new_password": "correct horse"})
        await victim.sit(game="zhajinhua")
        finished = (await victim.look())["hand"]
        await victim.socket.send_json([finished, 1, None, "fold"])
        live = await victim.hear("table")
        await victim.hear("dealt")
        while (table := await victim.look())["turns"][0][0] != live["seat"]:
            await victim.hear("moved")
        before = await standing(victim)
        session = before[0]["sessions"][0]["id"]
        assert before[1]["hands"][0]["id"] == finished

        stranger.http.cookie_jar.clear()
        calls = sorted(set(every_call(hall.application, [finished, live["hand"], before[0]["id"], session])))
        assert len(calls) > 50
        for method, path in calls:
            status = (await stranger.http.request(method, path, json={})).status
            assert status in ((409,) if path in WAYS_IN else (401, 404)), path
            if path != "/api/account/delete":
                answer = await rival.http.request(method, path, json={"username": "victim"})
                text = await answer.text()
                assert answer.status < 500, path
                assert not any(secret in text for secret in (finished, live["hand"], session, "victim")), path

        await rival.dial(table=live["id"])
        hex256, [(_, prompt, _)] = "0" * 64, table["turns"]
        fields = {
            "hand": live["hand"],
            "id": 1,
            "prompt": prompt,
            "action": "fold",
            "nonce": hex256,
            "unless_dealt": False,
            "pledge": hex256,
        }
        fields |= {
            "on": True,
            "people_only": True,
            "phrase": 0,
            "seat": live["seat"],
            "number": 0,
            "agree": True,
            "thing": "flower",
            "at": 0,
        }
        fields |= {"text": "hi", "friend": before[0]["id"], "code": "000000", "competition": live["hand"]}
        own_affair = {
            "join",
            "openroom",
            "entertournament",
            "entercompetition",
        }  # which name nothing of theirs
        for kind in get_args(AnyRequest):
            if (tag := kind.__struct_config__.tag) not in own_affair:
                await rival.send(tag, **{name: fields[name] for name in kind.__struct_fields__})
        await rival.send("join", pledge=hex256, arena="attic")
        heard = []
        while (notice := await rival.socket.receive_json()).get("code") != "no_such_arena":
            heard.append(notice)
        assert {notice["t"] for notice in heard} <= {"welcome", "crowd", "lobby", "refused", "pulse"}
        assert "malformed" not in json.dumps(heard)

        after = await victim.look()
        assert (after["view"], after["sitters"], await standing(victim)) == (
            table["view"],
            table["sitters"],
            before,
        )
