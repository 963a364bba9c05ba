"""The host's console, through its routes."""

import asyncio
import re
import stat

import pytest

from kinghall.anticheat import flags
from kinghall.store import folder
from kinghall.web.admin.conduct import ConductRoutes
from kinghall.web.admin.exports import ExportRoutes
from kinghall.web.admin.outside import OutsideRoutes
from kinghall.web.admin.premises import PremisesRoutes
from kinghall.web.admin.running import RunningRoutes
from kinghall.web.admin.settings import SettingsRoutes
from kinghall.web.admin.sign_in import SESSION_SECONDS
from kinghall.web.organiser.routes import OrganiserRoutes
from kinghall.world import HostError
from tests.sockets import Guest
from tests.web.served import MARKUP, Hall, get, post

pytestmark = pytest.mark.real_time


@pytest.fixture
def hall(sqlite, tmp_path):
    return Hall(sqlite, tmp_path)


async def statuses(guest, **options):
    """Of every route of the console."""
    pages = (ConductRoutes(*[None] * 3), RunningRoutes(*[None] * 6), ExportRoutes(None, None))
    pages += (OrganiserRoutes(*[None] * 6), SettingsRoutes(*[None] * 7), PremisesRoutes(*[None] * 5))
    pages += (OutsideRoutes(*[None] * 5, takes_ipv6=False),)
    routes = [route for page in pages for route in page.routes()]
    calls = [(route.method, "/api/admin" + re.sub(r"{\w+:.*?}}", "1", route.path)) for route in routes]
    return {(await guest.http.request(*call, json={}, **options)).status for call in calls}


def test_the_secret_is_made_once_and_only_its_owner_reads_it(tmp_path):
    path, secret = tmp_path / folder.SECRET_NAME, folder.host_secret(tmp_path)
    assert (len(secret), stat.S_IMODE(path.stat().st_mode)) == (32, 0o600)
    assert folder.host_secret(tmp_path) == secret
    path.unlink()
    assert folder.host_secret(tmp_path) != secret
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        path.write_bytes("芝麻开门 a long secret of my own\r\n".encode(encoding))
        path.chmod(0o644)
        assert folder.host_secret(tmp_path) == "芝麻开门 a long secret of my own"
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_text("short")
    with pytest.raises(HostError, match="16 to 200 characters"):
        folder.host_secret(tmp_path)


async def test_every_route_needs_the_secret_the_halls_own_page_and_a_live_session(hall):
    async with hall, Guest(hall) as host:
        elsewhere = {"headers": {"Origin": "http://elsewhere.test"}}
        assert await statuses(host) == {401}
        for wrong in ("", hall.secret[:31], "口令"):
            assert (await post(host, "admin/sign-in", secret=wrong))["code"] == "wrong_secret"
        knock = {"json": {"secret": hall.secret}}
        assert (await host.http.post("/api/admin/sign-in", **knock, **elsewhere)).status == 403
        assert await statuses(host) == {401}

        [cookie] = (await host.http.post("/api/admin/sign-in", **knock)).cookies.values()
        assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", "/api/admin")
        assert await statuses(host) == {200, 400, 409}
        assert await statuses(host, **elsewhere) == {403}
        await post(host, "admin/sign-out")
        assert await statuses(host, cookies={cookie.key: cookie.value}) == {401}

        await post(host, "admin/sign-in", secret=hall.secret)
        hall.seconds += SESSION_SECONDS
        assert await statuses(host) == {401}


async def test_after_five_wrong_guesses_even_the_right_one_must_wait(hall):
    async with hall, Guest(hall) as host:
        guesses = ["wrong"] * 5 + [hall.secret]
        codes = [(await post(host, "admin/sign-in", secret=guess))["code"] for guess in guesses]
        assert codes == ["wrong_secret"] * 5 + ["slow_down"]


async def test_a_sanction_that_makes_no_sense_is_refused_and_not_logged(hall):
    async with hall, Guest(hall) as host:
        await post(host, "admin/sign-in", secret=hall.secret)
        me = (await get(host, "account"))["id"]
        for changed, code in [
            ({"reason": " "}, "bad_reason"),
            ({"reason": "字" * 201}, "bad_reason"),
            ({"player_id": "nobody"}, "no_such_player"),
            ({"kind": "separate", "other_id": "nobody"}, "no_such_player"),
            ({"kind": "separate", "other_id": me}, "malformed"),
            ({"kind": "separate"}, "malformed"),
            ({"kind": "mute"}, "malformed"),
            ({"kind": "warn", "hours": 1}, "malformed"),
            ({"hours": 0}, "malformed"),
            ({"hours": 10**30}, "malformed"),
        ]:
            asked = {"kind": "ban", "player_id": me, "reason": "cheating"} | changed
            assert (await post(host, "admin/impose", **asked))["code"] == code, changed
        assert (await get(host, "admin/log"))["lines"] == []


async def test_a_report_leads_to_a_ban_and_its_undo_and_deleting_the_reporter_leaves_no_words(hall):
    async with hall, Guest(hall) as host, Guest(hall) as ann, Guest(hall) as bob:
        await asyncio.gather(*(one.sit(game="zhajinhua", people_only=True) for one in (ann, bob)))
        table = await ann.look()
        hand, pair = table["hand"], [(await get(one, "account"))["id"] for one in (ann, bob)]
        await post(host, "admin/sign-in", secret=hall.secret)
        assert (await get(host, f"admin/hands/{hand}"))["code"] == "no_such_hand"
        await ann.send("leave")
        await bob.hear("ended")
        await bob.send("leave")
        await bob.hear("lobby")

        complaint = {"seats": [1 - table["seat"]], "ground": "other", "text": MARKUP}
        assert await post(ann, f"hands/{hand}/report", **complaint) == {}
        [report] = (await get(host, "admin/queue"))["reports"]
        assert (report["text"], report["player_ids"]) == (MARKUP, pair[1:])
        assert [len(seat["dealt"]) for seat in (await get(host, f"admin/hands/{hand}"))["seats"]] == [3, 3]

        ban = await post(host, "admin/impose", kind="ban", player_id=pair[1], reason=MARKUP)
        assert await bob.close_code() == 1011
        assert (await post(bob, "claim", t="TakeNewcomerGift"))["code"] == "banned"
        assert (await get(bob, "rewards/mail"))["mail"][0]["content"]["body"].endswith(MARKUP)
        assert (await get(bob, f"hands/{hand}/report"))["code"] == "banned"
        assert (await get(bob, "boards/gold"))["me"] is None
        await post(host, "admin/undo", id=ban["id"], reason="my mistake")
        assert (await get(bob, "boards/gold"))["me"]["id"] == pair[1]
        assert (await get(host, "admin/sanctions"))["sanctions"] == []
        [past] = (await get(host, f"admin/players/{pair[1]}"))["past"]["sanctions"]
        assert (past["reason"], past["undone_ms"]) == (MARKUP, hall.seconds * 1000)

        flag = flags.Flag(
            id="f1", sign="dumping", player_ids=tuple(pair), score=9, evidence={}, hand_ids=(), raised_ms=0
        )
        await hall.parts.store.write(lambda db: flags.put(db, flag))
        assert len((await get(host, "admin/queue"))["flags"]) == 1
        for _ in range(600):  # until the hand has been followed
            if await post(ann, "account/delete") == {}:
                break
            await asyncio.sleep(0.05)
        queue = await get(host, "admin/queue")
        assert ([report["text"] for report in queue["reports"]], len(queue["flags"])) == ([""], 1)
        assert queue["people"][pair[0]]["deleted"] != queue["people"][pair[1]]["deleted"]
