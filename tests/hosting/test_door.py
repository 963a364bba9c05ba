"""A private hall."""

import re

import pytest

from kinghall.config.settings import settle
from kinghall.web import routes
from kinghall.web.site import PAGES, STATIC
from tests.hosting.hosts import console, is_let_in, visitor
from tests.web.served import Hall, get, post

pytestmark = pytest.mark.real_time


@pytest.fixture
def hall(database, tmp_path):
    return Hall(database, tmp_path, settle({"private": True, "name": "老李家"}))


async def invite(host, label):
    await post(host, "admin/door/invitations", text=label, key=str(len(label)))
    return next(one["key"] for one in (await get(host, "admin/door"))["keys"] if one["label"] == label)


async def test_a_stranger_gets_the_door_and_healthz_and_nothing_else(hall, monkeypatch):
    built, build = [], routes.application
    monkeypatch.setattr(routes, "application", lambda *parts: built.append(build(*parts)) or built[0])
    async with hall, visitor(hall) as stranger:
        calls = {
            (one.method, re.sub(r"{\w+}", "1", one.resource.canonical)) for one in built[0].router.routes()
        }
        calls |= {("GET", f"/assets/{next((STATIC / 'assets').iterdir()).name}"), ("GET", "/nothing")}
        assert len(calls) > 150
        others = {}
        for method, path in sorted(call for call in calls if call[0] != "HEAD"):
            answer = await stranger.http.request(method, path, json={}, allow_redirects=False)
            if answer.status != 401:
                others[path] = answer.status
            elif path in PAGES:
                assert "<script" not in await answer.text()
                assert "老李家" in await answer.text()
        assert others == {"/healthz": 200, "/api/probe/1": 404, "/ws": 400}
        async with stranger.http.ws_connect("/ws") as line:
            assert [message async for message in line] == []
        assert not stranger.http.cookie_jar


async def test_revoking_an_invitation_shuts_out_all_whom_it_reached_and_nobody_else(hall):
    async with hall, console(hall) as host, visitor(hall) as ann, visitor(hall) as bob, visitor(hall) as cat:
        anns, cats = await invite(host, "安"), await invite(host, "小猫")
        led = await ann.http.get(f"/k/{anns}/?room=123456", allow_redirects=False)
        assert led.headers["Location"] == "/?room=123456"
        shared = (await get(ann, "address"))["url"]
        await bob.http.get(shared)
        await cat.http.get(f"/k/{cats}")
        await cat.http.get(shared)
        assert [await is_let_in(one) for one in (ann, bob, cat)] == [True] * 3
        await bob.dial()
        await bob.hear("welcome")

        await post(host, f"admin/door/keys/{anns}/revoke")
        await bob.close_code()
        assert [await is_let_in(one) for one in (ann, bob, cat)] == [False, False, True]
        assert "失效" in await (await ann.http.get(shared)).text()

        await post(host, "admin/settings", links_carry_key=False)
        assert (await get(cat, "address"))["url"] == hall.url


async def test_the_password_is_typed_loosely_and_a_new_one_shuts_out_the_old(hall):
    async with hall, console(hall) as host, visitor(hall) as guest:
        assert (await post(host, "admin/door/password", text="短"))["code"] == "bad_door_password"
        await post(host, "admin/door/password", text="Open 芝麻 88")
        for wrong in ("", "open", "\x00"):
            assert (await guest.http.post("/door", data={"password": wrong})).status == 401
        knock = {"password": "ｏｐｅｎ芝麻８８", "next": "//elsewhere.test"}
        assert (await guest.http.post("/door", data=knock, allow_redirects=False)).headers["Location"] == "/"
        assert await is_let_in(guest)
        assert (await guest.http.get("/api/admin/settings")).status == 401
        await post(host, "admin/door/password", text="another one")
        assert not await is_let_in(guest)


async def test_a_host_who_shuts_the_door_is_inside_and_a_guest_gets_their_player_back(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, console(hall) as host, visitor(hall) as guest:
        assert await is_let_in(guest)
        before = (await get(guest, "account"))["id"]
        await post(host, "admin/settings", private=True)
        assert not await is_let_in(guest)
        await guest.http.get(f"/k/{await invite(host, '老友')}")
        assert (await get(guest, "account"))["id"] == before
