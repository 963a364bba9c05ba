import io

import pytest
import segno

from kinghall.rewards.catalogue import SCREENS
from tests.sockets import Guest

pytestmark = pytest.mark.real_time


async def test_every_screen_needs_a_session_and_a_claim_needs_the_halls_own_page(open_hall):
    async with Guest(open_hall()) as guest:
        paths = ["/api/rewards", "/api/rewards/statement/9", *(f"/api/rewards/{name}" for name in SCREENS)]
        assert {(await guest.http.get(path)).status for path in paths} == {200}
        assert (await guest.http.get("/api/rewards/lottery")).status == 404
        assert (await (await guest.http.get("/api/rewards/gifts/%00")).json())["code"] == "no_such_pack"
        claim = {"t": "TakeNewcomerGift"}
        assert (
            await guest.http.post("/api/claim", json=claim, headers={"Origin": "http://other.example"})
        ).status == 403
        guest.http.cookie_jar.clear()
        assert {(await guest.http.get(path)).status for path in paths} == {401}
        assert (await guest.http.post("/api/claim", json=claim)).status == 401


async def test_a_malformed_or_oversized_claim_is_refused(open_hall):
    bodies = [
        b"",
        b"\xff",
        b"[" * 4_000,
        b'{"t": "TakeNewcomerGift", "gold": 9}',
        b'{"t": "CheckIn", "day": "2026-02-30"}',
        b'{"t": "WaterTree", "watered": 0, "dew": -5}',
        b'{"t": "OpenChest", "number": 99999999999999999999}',
        b'{"t": "OpenMail", "id": "a:b"}',
        b'{"t": "UseItem", "item": "gold", "number": 0}',
    ]
    async with Guest(open_hall()) as guest:
        assert {(await guest.http.post("/api/claim", data=body)).status for body in bodies} == {400}
        assert (await guest.http.post("/api/claim", data=b" " * 5_000)).status == 413
        assert (await (await guest.http.get("/api/rewards")).json())["gold"] == 10_000


@pytest.mark.parametrize(
    ("proxies", "statuses"), [("[]", [403, 403, 403]), ('["127.0.0.0/8"]', [204, 403, 204])]
)
async def test_a_forwarded_address_is_believed_only_from_a_named_proxy(open_hall, proxies, statuses):
    async with Guest(open_hall(config=f"trusted_proxies = {proxies}\ncaps.guests_per_network = 1")) as guest:
        for forwarded, status in zip(
            ("192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"), statuses, strict=True
        ):
            guest.http.cookie_jar.clear()
            assert (
                await guest.http.post("/api/session", headers={"X-Forwarded-For": forwarded})
            ).status == status


async def test_a_qr_picture_shows_a_link_to_this_hall_and_nowhere_else(open_hall):
    async with Guest(open_hall()) as guest:
        expected, named = io.BytesIO(), {"Host": "hall.test:81"}
        segno.make_qr("http://hall.test:81/?gift=ABC").save(expected, kind="png", scale=8, dark="#1d1b19")
        picture = await guest.http.get("/api/qr.png", params={"path": "/?gift=ABC"}, headers=named)
        assert await picture.read() == expected.getvalue()
        for path in (".other.example", "//other.example", "/" + "a" * 201):
            assert (await guest.http.get("/api/qr.png", params={"path": path})).status == 400
        at_home = await guest.http.get("/api/address", headers={"Host": "localhost:81"})
        assert await at_home.json() == {"url": guest.hall.url}
