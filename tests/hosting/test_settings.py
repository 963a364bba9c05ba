"""Settings from the console, beside those of the file and the environment."""

import json

import pytest

from kinghall.config import settings
from kinghall.config.settings import settle
from kinghall.store import facts
from kinghall.world import HostError
from tests.hosting.hosts import console
from tests.sockets import Guest
from tests.web.served import Hall, get, post

pytestmark = pytest.mark.real_time


async def test_a_change_needs_no_restart_and_outlasts_one(database, tmp_path):
    async with Hall(database, tmp_path) as hall, console(hall) as host:
        sign = {"name": "<老李>&家", "emblem": "李", "welcome": '"来了"'}
        assert await post(host, "admin/settings", **sign, starting_gold=777) == {}
        page = await (await host.http.get("/")).text()
        assert "<title>&lt;老李&gt;&amp;家</title>" in page
        assert "<老李>" not in page
        assert (await (await host.http.get("/manifest.webmanifest")).json())["name"] == sign["name"]
        assert ">李</text>" in await (await host.http.get("/seal.svg")).text()
    async with Hall(database, tmp_path) as hall, Guest(hall) as guest:
        await guest.dial()
        welcome = await guest.hear("welcome")
        assert (welcome["sign"], welcome["gold"]) == (sign, 777)


async def test_the_file_wins_and_the_page_is_told_so(sqlite, tmp_path):
    pinned = settle({"name": "文件", "turn_seconds": {"doudizhu": 33}})
    async with Hall(sqlite, tmp_path, pinned) as hall, console(hall) as host:
        await post(host, "admin/settings", name="管理台", turn_seconds={"doudizhu": 44, "guandan": 55})
        shown = await get(host, "admin/settings")
        assert shown["pinned"] == ["name", "turn_seconds.doudizhu"]
        assert shown["values"]["name"] == pinned.sign.name == "文件"
        assert [pinned.timings[game].seconds for game in ("doudizhu", "guandan")] == [33, 55]


@pytest.mark.parametrize(
    "bad",
    [
        {"name": "一" * 13},
        {"emblem": "\u202e"},
        {"starting_gold": -1},
        {"closed": ["poker"]},
        {"turn_seconds": {"doudizhu": 0}},
        {"public_url": "https://a.example/x"},
        {"trusted_proxies": ["all"]},
        {"local_name": "a b"},
        {"keep_backups": "7"},
    ],
    ids=lambda bad: next(iter(bad)),
)
async def test_the_console_and_the_file_refuse_alike(sqlite, tmp_path, bad):
    with pytest.raises(settings.ConfigError) as from_file:
        settle(bad)
    async with Hall(sqlite, tmp_path) as hall, console(hall) as host:
        before = await get(host, "admin/settings")
        answer = await post(host, "admin/settings", **bad, welcome="不该留下")
        assert (answer["code"], answer["params"]["en"]) == ("bad_setting", from_file.value.causes[0])
        assert await get(host, "admin/settings") == before


async def test_a_program_is_named_neither_by_the_console_nor_by_a_backup(sqlite, tmp_path):
    engines = {"xiangqi": {"command": ["/bin/sh"]}}
    with sqlite.writer.begin() as connection:
        facts.put(connection, "settings", json.dumps({"engines": engines, "name": 5, "private": True}))
    async with Hall(sqlite, tmp_path) as hall, console(hall) as host:
        assert (await post(host, "admin/settings", engines=engines))["code"] == "bad_setting"
        assert (hall.parts.settings.engines, hall.parts.settings.is_private) == ({}, True)


async def test_a_closed_game_or_arena_seats_nobody_and_an_open_hand_goes_on(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, console(hall) as host, Guest(hall) as ann, Guest(hall) as bob:
        await ann.sit(game="doudizhu")
        hand = (await ann.look())["hand"]
        await post(host, "admin/settings", closed=["doudizhu", "paodekuai.known"])
        await ann.close_code()
        await ann.dial()
        assert (await ann.hear("table"))["hand"] == hand

        await bob.dial()
        arenas = {game["game"]: game["arenas"] for game in (await bob.hear("welcome"))["games"]}
        assert "doudizhu" not in arenas
        assert [arena[0] for arena in arenas["paodekuai"]] == ["wanderer", "renowned", "legend"]
        for join in ({"game": "doudizhu"}, {"game": "paodekuai", "arena": "known"}):
            await bob.send("join", pledge="0" * 64, **join)
            assert (await bob.hear("refused", "table", "waiting"))["t"] == "refused"

        await ann.have_played_out()
        await post(host, "admin/settings", closed=[])
        await bob.sit(game="doudizhu")


async def test_with_rewards_off_nothing_can_be_claimed(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, console(hall) as host, Guest(hall) as guest:
        await post(host, "admin/settings", rewards=False)
        assert "code" in await post(guest, "claim", t="TakeNewcomerGift")
        await post(host, "admin/settings", rewards=True)
        assert "code" not in await post(guest, "claim", t="TakeNewcomerGift")


def test_the_environment_outranks_the_file(tmp_path, monkeypatch):
    (file := tmp_path / "hall.toml").write_text('name = "文件"\nemblem = "文"', encoding="utf-8")
    for key, text in {"NAME": "环境", "PRIVATE": "true", "TRUSTED_PROXIES": "10.0.0.1, ::1"}.items():
        monkeypatch.setenv(f"KINGHALL_{key}", text)
    loaded = settings.load(file)
    assert (loaded.sign.name, loaded.sign.emblem, loaded.is_private) == ("环境", "文", True)
    assert list(map(str, loaded.trusted_proxies)) == ["10.0.0.1/32", "::1/128"]
    monkeypatch.setenv("KINGHALL_STARTING_GOLD", "lots")
    with pytest.raises(HostError, match="KINGHALL_STARTING_GOLD"):
        settings.load(file)
