"""The console's plots, gold, players, grants, announcements and exports."""

import asyncio
import csv
import io
from types import SimpleNamespace

import pytest

from kinghall.history import audit
from kinghall.hosting.address import listen
from kinghall.hosting.premises import Premises
from kinghall.serving import serving
from kinghall.store import folder, schema
from kinghall.upkeep import flows
from kinghall.web import csv_files
from tests.sockets import Guest
from tests.web.served import Hall, get, post

pytestmark = pytest.mark.real_time


@pytest.fixture
def hall(database, tmp_path):
    return Hall(database, tmp_path)


async def signed_in(guest):
    await post(guest, "admin/sign-in", secret=guest.hall.secret)
    return (await get(guest, "account"))["id"]


async def exported(guest, name):
    saved = await (await guest.http.get(f"/api/admin/{name}.csv")).read()
    assert saved.startswith("\ufeff".encode())
    return list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))


async def test_a_session_holds_on_any_node_with_the_same_secret(hall, tmp_path):
    async with hall, Guest(hall) as host:
        await signed_in(host)
        for status in (200, 401):
            with listen("127.0.0.1", 0) as listener:
                other = SimpleNamespace(url=f"http://127.0.0.1:{listener.getsockname()[1]}")
                async with serving(hall.parts, listener, Premises(other.url, tmp_path)):
                    answer = await host.http.get(f"{other.url}/api/admin/log", headers={"Origin": other.url})
            assert answer.status == status
            (tmp_path / folder.SECRET_NAME).unlink()


async def test_a_grant_pays_once_and_shows_everywhere_until_it_is_taken_back(hall, monkeypatch):
    monkeypatch.setattr(flows, "SLICE_ENTRIES", 3)
    monkeypatch.setattr(csv_files, "PAGE_ROWS", 1)
    async with hall, Guest(hall) as host:
        me = await signed_in(host)
        grant = {"key": "once", "player_id": me, "asset": "gold", "amount": 500, "reason": "=1+1"}
        first, again = await asyncio.gather(*(post(host, "admin/grant", **grant) for _ in range(2)))
        assert first == again
        assert (await get(host, "rewards"))["gold"] == 10_500
        purse = await get(host, f"admin/players/{me}/purse")
        assert [one["amounts"]["gold"] for one in purse["statement"]["movements"]] == [500, 10_000]
        assert (await post(host, "admin/grant", **grant | {"key": "b", "player_id": "x"}))[
            "code"
        ] == "no_such_player"
        await post(host, "admin/undo", id="once")
        assert (await post(host, "admin/undo", id="once"))["code"] == "done_already"
        assert [row["amount"] for row in await exported(host, f"players/{me}/statement")] == [
            "10000",
            "500",
            "-500",
        ]
        assert [(row["reason"], row["undoes"]) for row in await exported(host, "log")] == [
            ("'=1+1", ""),
            ("", "once"),
        ]

        for summed in (0, 3, 6, 6):
            await flows.Flows(hall.parts.store, hall.parts.settings.calendar).sum_to(summed)
            assert [list(row.values()) for row in await exported(host, "gold")] == [
                ["2027-01-15", "grant", "500", "500"],
                ["2027-01-15", "welcome", "10000", "0"],
            ]
        assert await hall.parts.store.read(lambda db: list(audit.faults(db))) == []


async def test_players_are_found_by_what_they_are_called_and_exported_as_text(hall):
    async with hall, Guest(hall) as host, Guest(hall) as other:
        await signed_in(host)
        them = (await get(other, "account"))["id"]
        rename = schema.players.update().filter_by(id=them).values(name='=A1,"100%"')
        await hall.parts.store.write(lambda db: db.execute(rename).close())
        for typed, found in {
            "a1,": [them],
            "%": [them],
            them[:8].upper(): [them],
            "_": [],
            "\u202e": [],
        }.items():
            answer = await (await host.http.get("/api/admin/players", params={"q": typed})).json()
            assert [one["id"] for one in answer["found"]] == found
        assert '\'=A1,"100%"' in [row["name"] for row in await exported(host, "players")]


def test_whatever_a_spreadsheet_would_misread_is_marked_as_text():
    for name in ("=1", "+1", "-1", "@x", "\t=1", "＝1", "007", "1e5", "1-2", "TRUE", "Mar 5", "(5)", "'x"):
        assert csv_files.text(name) == f"'{name}"
    for name in ("令狐冲", "Mary", "player7", ""):
        assert csv_files.text(name) == name


async def test_notices_events_and_drops_reach_players_and_end(hall):
    async with hall, Guest(hall) as host:
        await signed_in(host)

        async def announce(key, kind, **fields):
            return await post(
                host, "admin/announce", key=key, kind=kind, **{"hours": 1, "title": "开张"} | fields
            )

        await announce("n", "notice", body="欢迎", gold=[88])
        await announce("d", "double")
        await announce("s", "streak", gold=[300, 200], starts="2027-01-16T20:00")
        for key, gold in (("p", 50), ("q", 60)):
            await announce(key, "drop", gold=[gold], shares=1)
        refused = [
            await announce("x", "double", starts="2020-01-01T00:00"),
            await announce("x", "double", starts="2027-02-30T00:00"),
            await announce("x", "notice", title=" "),
            await announce("x", "drop", gold=[1], shares=2),
        ]
        assert [one["code"] for one in refused] == ["bad_start", "malformed", "bad_text", "too_many_shares"]
        assert len((await get(host, "admin/log"))["lines"]) == 5

        [letter] = (await get(host, "rewards/mail"))["mail"]
        assert (await post(host, "claim", t="OpenMail", id=letter["id"]))["outcome"]["prize"] == {"gold": 88}
        assert {"d", "s", "golden_hour"} <= {
            one["id"] for one in (await get(host, "rewards/events"))["events"]
        }
        for gold in (60, 50):
            drop_ms = (await get(host, "rewards/gifts"))["drop_ms"]
            code = (await post(host, "claim", t="TakePack", drop_ms=drop_ms))["outcome"]["code"]
            assert (await post(host, "claim", t="TakeShare", code=code))["outcome"]["prize"] == {"gold": gold}
        assert (await get(host, "rewards/gifts"))["gold"] == 1_000

        assert (await get(host, "rewards"))["doubled_until_ms"] == (hall.seconds + 3_600) * 1_000
        await post(host, "admin/undo", id="d")
        assert (await get(host, "rewards"))["doubled_until_ms"] is None
        hall.seconds += 3_600
        assert (await get(host, "rewards/mail"))["mail"] == []
        assert [one["id"] for one in (await get(host, "admin/announcements"))["changes"]] == ["s"]
