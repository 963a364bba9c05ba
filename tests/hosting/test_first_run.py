"""From an empty folder, in a real process."""

import asyncio
import contextlib
import re
import sqlite3

import pytest

from kinghall.web.admin.setup import TOKEN_HEADER
from tests.hosting.hosts import console, is_let_in, visitor
from tests.processes import kinghall
from tests.sockets import Guest
from tests.web.served import get, post

pytestmark = pytest.mark.real_time

ANSWERS = {"name": "老李家", "password": "correct horse", "audience": "family", "poster": "海报"}


def token_of(hall):
    return {TOKEN_HEADER: re.findall(r"#/setup/(\w+)", hall.output())[-1]}


async def test_only_the_link_opens_it_and_only_once_and_it_never_blocks_play(open_hall):
    hall = open_hall()
    async with Guest(hall) as guest, visitor(hall) as host:
        await guest.sit()
        for headers in ({}, {TOKEN_HEADER: "0" * 32}):
            refused = await guest.http.post("/api/setup", json=ANSWERS, headers=headers)
            assert (await refused.json())["code"] == "no_first_run"
        weak = await host.http.post("/api/setup", json=ANSWERS | {"password": "1"}, headers=token_of(hall))
        assert (await weak.json())["code"] == "weak_password"
        statuses = [
            (await host.http.post("/api/setup", json=ANSWERS, headers=token_of(hall))).status for _ in "12"
        ]
        assert statuses == [200, 409]
        values = (await get(host, "admin/settings"))["values"]
        assert (values["name"], values["private"], values["turn_seconds"]["doudizhu"]) == ("老李家", True, 40)
        assert not await is_let_in(guest)

        hall.kill()
        hall.start()
        assert hall.output().count("#/setup/") == 1
        await guest.http.post("/door", data={"password": ANSWERS["password"]})
        assert "code" not in await post(guest, "admin/sign-in", secret=ANSWERS["password"])
    async with console(hall):
        pass  # the secret still signs in


def test_a_hall_from_an_earlier_release_has_no_first_run(open_hall):
    hall = open_hall()
    hall.kill()
    with contextlib.closing(sqlite3.connect(hall.data / "hall.sqlite3")) as database, database:
        assert database.execute("DELETE FROM facts WHERE name = 'first_run'").rowcount == 1
    hall.start()
    assert hall.output().count("#/setup/") == 1


async def test_a_downloaded_backup_is_restored_by_a_new_halls_first_run(open_hall):
    old, new = open_hall(), open_hall()
    async with console(old) as host, Guest(old) as guest, visitor(new) as newcomer:
        await post(host, "admin/settings", name="老店")
        await post(guest, "account", username="regular", new_password="correct horse")
        await post(host, "admin/backups")
        [backup] = (await get(host, "admin/premises"))["backups"]
        assert (await guest.http.get(f"/api/admin/backups/{backup['number']}")).status == 401
        zipped = await (await host.http.get(f"/api/admin/backups/{backup['number']}")).read()

        assert (await newcomer.http.post("/api/setup/restore", data=zipped)).status == 409
        for broken in (b"", b"not a zip", zipped[:-200]):
            refused = await newcomer.http.post("/api/setup/restore", data=broken, headers=token_of(new))
            assert (await refused.json())["code"] == "bad_backup"
        assert (await newcomer.http.post("/api/setup/restore", data=zipped, headers=token_of(new))).ok
        async with asyncio.timeout(60):
            while new.output().count("Ctrl-C") < 2:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert "<title>老店" in await (await newcomer.http.get("/")).text()
        assert await is_let_in(newcomer)
        assert "code" not in await post(newcomer, "sign-in", username="regular", password="correct horse")
        assert (await newcomer.http.get("/api/setup", headers=token_of(new))).status == 409
    assert kinghall("audit", "--data", new.data).returncode == 0
    assert not list(new.data.glob(".*"))
