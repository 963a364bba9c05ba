import asyncio
import json

import pytest

from tests.processes import kinghall
from tests.sockets import Guest

pytestmark = pytest.mark.real_time

ANN = {"username": "Ann", "new_password": "correct horse"}


async def post(guest, path, **body):
    return await (await guest.http.post(f"/api/{path}", json=body)).json()


async def get(guest, path):
    return await (await guest.http.get(f"/api/{path}")).json()


async def test_a_guest_adds_an_account_signs_in_elsewhere_and_ends_that_session(open_hall):
    hall = open_hall()
    async with Guest(hall) as home, Guest(hall) as away:
        me = (await get(home, "account"))["id"]
        assert (await post(home, "account", **ANN | {"username": "<b>"}))["code"] == "bad_username"
        assert (await post(home, "account", **ANN | {"new_password": "1234567"}))["code"] == "weak_password"
        await post(home, "account", **ANN)
        assert (await post(away, "account", **ANN | {"username": "ＡＮＮ"}))["code"] == "username_taken"
        for wrong in ({"username": "ann", "password": "wrong"}, {"username": "nobody", "password": ""}):
            assert (await post(away, "sign-in", **wrong))["code"] == "wrong_password"
        assert await post(away, "sign-in", username=" ann ", password="correct horse") == {}
        assert (await get(away, "account"))["id"] == me

        await away.dial()
        await away.hear("welcome")
        [other] = [one["id"] for one in (await get(home, "account"))["sessions"] if not one["current"]]
        await post(home, f"account/sessions/{other}/end")
        assert await away.close_code() == 1011
        assert (await away.http.get("/api/account")).status == 401
    assert b"correct horse" not in b"".join(file.read_bytes() for file in hall.data.iterdir())


async def test_guessing_is_slowed_but_a_recovery_code_still_works_once(open_hall):
    hall = open_hall()
    async with Guest(hall) as home, Guest(hall) as away:
        code = (await post(home, "account", **ANN))["recovery_code"]
        guesses = await asyncio.gather(
            *(post(away, "sign-in", username="ann", password=str(n)) for n in range(12))
        )
        assert sorted(guess["code"] for guess in guesses) == ["slow_down"] * 2 + ["wrong_password"] * 10
        recovery = {
            "username": "ann",
            "recovery_code": code.lower().replace("-", " "),
            "new_password": "battery staple",
        }
        assert (await post(away, "recover", **recovery))["recovery_code"] != code
        assert (await get(away, "account"))["username"] == "Ann"
        assert (await home.http.get("/api/account")).status == 401
        assert (await post(away, "recover", **recovery))["code"] == "wrong_password"


async def test_a_player_exports_and_deletes_their_data_and_the_books_still_add_up(open_hall):
    hall = open_hall()
    async with Guest(hall) as guest:
        await post(guest, "account", **ANN)
        await guest.sit(game="paodekuai")
        name = next(one["name"] for one in (await guest.look())["sitters"] if not one["bot"])
        assert (await post(guest, "account/delete", password="correct horse"))["code"] == "still_playing"
        await guest.have_played_out()
        text = await (await guest.http.get("/api/account/export")).text()
        about, hand = map(json.loads, text.splitlines())
        assert (about["player"]["name"], about["accounts"][0]["username"], hand["game"]) == (
            name,
            "Ann",
            "paodekuai",
        )
        assert "argon2" not in text
        assert (await post(guest, "account/delete", password="wrong"))["code"] == "wrong_password"
        await hall.has_projected()
        assert await post(guest, "account/delete", password="correct horse") == {}
        assert (await guest.http.get("/api/account")).status == 401
    assert name not in kinghall("export", "--data", hall.data, check=True).stdout
    kinghall("audit", "--data", hall.data, check=True)


async def test_friendship_takes_both_and_only_friends_see_who_is_online(open_hall):
    hall = open_hall()
    async with Guest(hall) as ann, Guest(hall) as bo:
        await asyncio.gather(*(guest.sit(game="zhajinhua", people_only=True) for guest in (ann, bo)))
        await ann.socket.send_json([(await ann.look())["hand"], 1, None, "fold"])
        await ann.hear("ended")
        [mate] = (await get(ann, "friends"))["recent"]
        [asked] = (await post(ann, f"friends/{mate['id']}/ask"))["friends"]
        [asking] = (await get(bo, "friends"))["friends"]
        assert [(one["bond"], one["online"]) for one in (asked, asking)] == [
            ("asked", False),
            ("asking", False),
        ]
        [friend] = (await post(bo, f"friends/{asking['id']}/ask"))["friends"]
        assert (friend["bond"], friend["online"]) == ("friend", True)
        assert len((await get(ann, "boards/gold?friends"))["heroes"]) == 2
        await post(bo, f"friends/{asking['id']}/part")
        assert (await get(ann, "friends"))["friends"] == []
