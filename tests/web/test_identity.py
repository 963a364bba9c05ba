"""A player never loses who they are."""

import secrets

import pytest

from kinghall.store import schema
from tests.sockets import Guest
from tests.web.served import Hall, get, post
from tests.web.test_accounts import ANN

pytestmark = pytest.mark.real_time


@pytest.fixture
def hall(database, tmp_path):
    return Hall(database, tmp_path)


async def id_of(guest):
    return (await get(guest, "account"))["id"]


async def richest(guest):
    return {hero["id"] for hero in (await get(guest, "boards/gold"))["heroes"]}


async def lose_reply(guest, path, **body):
    """The hall acts, and the browser learns nothing, not even a cookie."""
    before = {cookie.key: cookie.value for cookie in guest.http.cookie_jar}
    answer = await post(guest, path, **body)
    guest.http.cookie_jar.clear()
    guest.http.cookie_jar.update_cookies(before)
    return answer


async def test_a_page_acts_on_no_player_but_the_one_that_it_names(hall):
    async with hall, Guest(hall) as page, Guest(hall) as other:
        shown = {"Kinghall-Player": (await other.http.post("/api/session")).headers["Kinghall-Player"]}
        await post(other, "account", **ANN)
        assert (await page.http.post("/api/account/delete", json={}, headers=shown)).status == 401
        await page.dial(player=shown["Kinghall-Player"])
        assert await page.close_code() == 4001
        signing_in = {"username": "ann", "password": ANN["new_password"]}
        answer = await page.http.post("/api/sign-in", json=signing_in, headers=shown)
        assert (await answer.json())["code"] == "other_player"


async def test_a_discarded_guest_leaves_the_boards_and_returns_with_their_code(hall):
    async with hall, Guest(hall) as ann, Guest(hall) as guest, Guest(hall) as elsewhere:
        recovery = (await post(ann, "account", **ANN))["recovery_code"]
        me, gone = await id_of(guest), await id_of(elsewhere)
        assert not (await get(guest, "rewards"))["needs_code"]
        gold = (await post(guest, "claim", t="TakeNewcomerGift"))["summary"]["gold"]
        assert (await get(guest, "rewards"))["needs_code"]
        code = (await post(guest, "account/code"))["recovery_code"]
        await post(guest, "account/code")
        assert not (await get(guest, "rewards"))["needs_code"]

        await post(guest, "recover", recovery_code=recovery, **ANN)
        assert await richest(guest) == {await id_of(guest), gone}
        assert (await post(elsewhere, "return", recovery_code=recovery))["code"] == "wrong_code"
        await post(elsewhere, "return", recovery_code=code.lower())
        assert (await id_of(elsewhere), (await get(elsewhere, "rewards"))["gold"]) == (me, gold)
        assert await richest(guest) == {await id_of(guest), me}

        await post(elsewhere, "account", **ANN | {"username": "Bo"})
        assert (await post(guest, "return", recovery_code=code))["code"] == "wrong_code"


async def test_a_tvs_guest_leaves_the_boards_when_a_phone_signs_it_in(hall):
    async with hall, Guest(hall) as tv, Guest(hall) as phone:
        await post(phone, f"pairing/{(await post(tv, 'pairing'))['code']}")
        assert await richest(phone) == {await id_of(phone)}


async def test_the_host_hands_a_player_back_for_a_week_or_until_it_is_undone(hall):
    async def hand_back(player_id):
        asked = {"key": secrets.token_hex(16), "player_id": player_id, "reason": "new router"}
        first, again = [await post(host, "admin/hand-back", **asked) for _ in range(2)]
        assert first == again
        assert asked["key"] not in str(await get(host, "admin/log"))
        return first["code"]

    async with hall, Guest(hall) as host, Guest(hall) as lost, Guest(hall) as ann, Guest(hall) as new:
        await post(host, "admin/sign-in", secret=hall.secret)
        await post(ann, "account", **ANN)
        await post(new, "recover", recovery_code=await hand_back(await id_of(ann)), **ANN)
        assert (await get(new, "account"))["username"] == "Ann"

        undone = await hand_back(await id_of(lost))
        await post(host, "admin/undo", id=(await get(host, "admin/log"))["lines"][0]["change"]["id"])
        assert (await post(new, "return", recovery_code=undone))["code"] == "wrong_code"
        code = await hand_back(await id_of(lost))
        new.http.cookie_jar.clear()
        await post(new, "return", recovery_code=code)
        assert await id_of(new) == await id_of(lost)
        hall.seconds += 7 * 86_400
        assert (await post(new, "return", recovery_code=code))["code"] == "wrong_code"


async def test_a_request_whose_reply_was_lost_is_sent_again_for_the_same_code(hall):
    async def twice(path, **body):
        body["key"] = secrets.token_hex(16)
        first = await lose_reply(guest, path, **body)
        assert await post(guest, path, **body) == first
        assert await id_of(guest) == me
        return first["recovery_code"]

    async with hall, Guest(hall) as guest:
        me = await id_of(guest)
        await twice("account/code")
        await twice("account", **ANN)
        code = await twice(
            "account/password", username="Ann", password="correct horse", new_password="battery staple"
        )
        await twice("recover", recovery_code=code, **ANN)
        await lose_reply(guest, "sign-in", username="ann", password="correct horse")
        assert await post(guest, "sign-in", username="ann", password="correct horse") == {}


async def test_a_corrected_change_takes_the_place_of_the_one_whose_reply_was_lost(hall):
    async with hall, Guest(hall) as host:
        await post(host, "admin/sign-in", secret=hall.secret)
        asked = {"key": "one", "player_id": await id_of(host), "reason": "a prize"}
        for amount in (5_000, 500, 500, 50, 5_000):
            await post(host, "admin/grant", asset="gold", amount=amount, **asked)
            assert (await get(host, "rewards"))["gold"] == 10_000 + amount
        for hours in (24, 1, 1):
            await post(host, "admin/impose", kind="mute", hours=hours, **asked | {"key": "two"})
        [mute] = (await get(host, "admin/sanctions"))["sanctions"]
        assert mute["until_ms"] - mute["at_ms"] == 3_600_000


async def test_a_card_back_that_is_taken_back_comes_off(hall):
    async with hall, Guest(hall) as host:
        await post(host, "admin/sign-in", secret=hall.secret)
        me = await id_of(host)
        await post(host, "admin/grant", key="one", player_id=me, asset="back_plum", amount=1, reason="oops")
        assert (await post(host, "claim", t="WearBack", back="back_plum"))["summary"]["card_back"]
        await post(host, "admin/undo", id="one")
        assert (await get(host, "rewards"))["card_back"] is None


async def test_a_figure_that_is_taken_back_comes_off(hall):
    async with hall, Guest(hall) as host:
        await post(host, "admin/sign-in", secret=hall.secret)
        me = await id_of(host)
        await post(
            host, "admin/grant", key="one", player_id=me, asset="figure_frost", amount=1, reason="oops"
        )
        assert await post(host, "avatar", avatar=13) == {"avatar": 13}
        await post(host, "admin/undo", id="one")
        assert (await get(host, "rewards"))["bag"] == {}
        await host.dial()
        assert (await host.hear("welcome"))["avatar"] == 0


async def test_http_keeps_a_cookie_of_its_own_and_the_old_name_still_opens(hall):
    async def enter(scheme, **cookies):
        guest.http.cookie_jar.clear()
        origin = {"Origin": hall.url.replace("http", scheme)}
        answer = await guest.http.post("/api/session", headers=origin, cookies=cookies)
        return answer.headers["Kinghall-Player"], {name: one.value for name, one in answer.cookies.items()}

    async with hall, Guest(hall) as guest:
        (_, plain), (me, secure) = await enter("http"), await enter("https")
        assert not plain.keys() & secure.keys()
        assert f"kinghall_{hall.parts.hall_id}" in secure
        assert await enter("http", **secure) == (me, secure)
        assert (await enter("https", **plain))[0] == (await enter("http", **plain))[0]


async def test_the_console_finds_any_part_of_a_name_or_user_name_in_any_case(hall):
    async with hall, Guest(hall) as host, Guest(hall) as _other:
        await post(host, "admin/sign-in", secret=hall.secret)
        await post(host, "account", **ANN | {"username": "Дмитрий_77"})
        me = await id_of(host)
        rename = schema.players.update().filter_by(id=me).values(name="Élan")
        await hall.parts.store.write(lambda db: db.execute(rename).close())
        for typed in ("élan", "ELAN", "ｅ\u0301la", "дмит", "й_7", me[:8].upper()):
            assert [one["id"] for one in (await get(host, f"admin/players?q={typed}"))["found"]] == [me], (
                typed
            )


async def test_a_notice_keeps_its_lines(hall):
    async with hall, Guest(hall) as host:
        await post(host, "admin/sign-in", secret=hall.secret)
        await post(
            host, "admin/announce", key="a", kind="notice", hours=1, title="告", body="一\r\n二\n\n三 "
        )
        assert "一\n二\n\n三" in [one["content"]["body"] for one in (await get(host, "rewards/mail"))["mail"]]


async def test_a_clock_set_back_keeps_no_console_session_or_tv_code_alive(hall):
    async with hall, Guest(hall) as host:
        await post(host, "admin/sign-in", secret=hall.secret)
        code = (await post(host, "pairing"))["code"]
        hall.seconds -= 86_400
        assert (await get(host, "admin/session"))["code"] == "signed_out"
        assert (await get(host, f"pairing/{code}"))["state"] == "expired"
