"""Many honest people on one address, and a few who are not."""

import asyncio
import contextlib

import pytest
from argon2 import PasswordHasher

from kinghall.players import credentials
from kinghall.players.throttle import Guesses, Throttle
from kinghall.world import DeniedError
from tests.sim.virtual import virtual_world
from tests.sockets import Guest
from tests.web.served import Hall, get, post
from tests.web.test_accounts import ANN


@pytest.fixture
def hall(sqlite, tmp_path, monkeypatch):
    monkeypatch.setattr(credentials, "_HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
    return Hall(sqlite, tmp_path)


@pytest.mark.real_time
async def test_two_hundred_who_arrive_together_get_all_that_they_would_alone(hall):
    async def arrive(number):
        guest = await stack.enter_async_context(Guest(hall))
        await guest.dial()
        await guest.hear("welcome")
        for claim in ({"t": "TakeNewcomerGift"}, {"t": "TakeShare", "code": pack}):
            assert (await post(guest, "claim", **claim))["outcome"]["fresh"]
        account = {"username": f"guest{number}", "new_password": "correct horse"}
        assert (await post(guest, "account", **account | {"new_password": "short"}))[
            "code"
        ] == "weak_password"
        assert "recovery_code" in await post(guest, "account", **account)
        guest.http.cookie_jar.clear()
        for password, code in (("a slip", "wrong_password"), ("correct horse", None)):
            assert (await post(guest, "sign-in", username=f"guest{number}", password=password)).get(
                "code"
            ) == code
        for _ in range(3):
            await guest.send("enterroom", code="dead")
            assert (await guest.hear("refused"))["code"] == "no_such_room"
        await guest.send("enterroom", code=room)
        answer = await guest.hear("match", "refused")
        return answer.get("code") if answer["t"] == "refused" else "entered"

    async with hall, contextlib.AsyncExitStack() as stack, Guest(hall) as host:
        await post(host, "admin/sign-in", secret=hall.secret)
        await post(host, "admin/announce", key="a", kind="drop", hours=1, gold=[10_000], shares=200)
        drop_ms = (await get(host, "rewards/gifts"))["drop_ms"]
        pack = (await post(host, "claim", t="TakePack", drop_ms=drop_ms))["outcome"]["code"]
        await host.dial()
        await host.send("openroom", game="doudizhu", seats=3, hands=4, rules={}, bots="novice")
        room = (await host.hear("match"))["code"]
        assert set(await asyncio.gather(*map(arrive, range(200)))) == {"entered", "room_full"}


@pytest.mark.real_time
async def test_a_page_that_asks_in_a_loop_slows_only_itself(hall):
    async with hall, Guest(hall) as looping, Guest(hall) as neighbour:
        while (await looping.http.get("/api/address")).status != 429:
            pass
        assert {(await neighbour.http.get("/api/account")).status for _ in range(100)} == {200}
        async with Guest(hall) as newcomer:
            await newcomer.dial()
            await newcomer.hear("welcome")


@pytest.mark.real_time
async def test_guesses_at_an_account_do_not_shut_out_a_browser_that_it_has_used(hall):
    async with hall, Guest(hall) as ann, Guest(hall) as stranger:
        await post(ann, "account", **ANN)
        await post(ann, "sign-out")
        codes = [
            (await post(stranger, "sign-in", username="ann", password=str(n)))["code"] for n in range(11)
        ]
        assert codes == ["wrong_password"] * 10 + ["slow_down"]
        assert await post(ann, "sign-in", username="ann", password="correct horse") == {}


@pytest.mark.real_time
async def test_a_strangers_wrong_secrets_are_slowed_and_the_host_gets_in(hall):
    async with hall, Guest(hall) as host, Guest(hall) as stranger:
        stranger.http.cookie_jar.clear()
        host.http.cookie_jar.clear()
        started = asyncio.get_running_loop().time()
        for _ in range(20):
            assert (await post(stranger, "admin/sign-in", secret="wrong"))["code"] == "wrong_secret"
        assert await post(host, "admin/sign-in", secret=hall.secret) == {}
        assert asyncio.get_running_loop().time() - started > 1.9
        await post(host, "admin/sign-out")
        flood = [asyncio.create_task(post(stranger, "admin/sign-in", secret="wrong")) for _ in range(20)]
        while (await next(asyncio.as_completed(flood := [one for one in flood if not one.done()])))[
            "code"
        ] != "slow_down":
            pass
        assert await post(host, "admin/sign-in", secret=hall.secret) == {}
        await asyncio.gather(*flood)


@pytest.mark.real_time
async def test_an_ignored_forwarded_header_is_logged_once(hall, caplog):
    async with hall, Guest(hall) as guest:
        for _ in range(3):
            await guest.http.get("/healthz", headers={"X-Forwarded-For": "192.0.2.7"})
    assert caplog.text.count("add it to trusted_proxies") == 1


async def test_past_its_limit_a_network_still_hears_a_player_who_has_not_guessed_wrong():
    clock = virtual_world().clock
    guesses = Guesses(Throttle(clock, 10, 60), Throttle(clock, 3, 10))
    for _ in range(4):
        guesses.charge("farmer", "home")
    with pytest.raises(DeniedError, match="slow_down"):
        guesses.charge("farmer", "home")
    for _ in range(20):
        guesses.charge("honest", "home").refund()
