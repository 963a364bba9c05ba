import pytest

from kinghall.players import pairing
from tests.sockets import Guest
from tests.web.served import Hall, get


async def welcome(guest):
    await guest.dial()
    return await guest.hear("welcome")


async def answer(response):
    return await (await response).json()


@pytest.mark.real_time
async def test_a_tv_becomes_the_player_who_confirms_its_code_and_can_sign_out(open_hall):
    hall = open_hall()
    async with Guest(hall) as tv, Guest(hall) as phone, Guest(hall) as latecomer:
        await phone.http.post("/api/claim", json={"t": "TakeNewcomerGift"})
        player = await welcome(phone)
        replaced, path = [
            f"/api/pairing/{(await answer(tv.http.post('/api/pairing')))['code']}" for _ in range(2)
        ]
        assert await answer(phone.http.get(path)) == {"state": "waiting", "nearby": True}
        assert (await phone.http.post(replaced)).status == 409
        assert (await phone.http.post(path, headers={"Origin": "http://other.example"})).status == 403
        assert (await welcome(tv))["gold"] != player["gold"]

        assert (await phone.http.post(path)).status == 200
        assert (await latecomer.http.post(path)).status == 409
        assert (await answer(tv.http.get(path)))["state"] == "confirmed"
        assert await welcome(tv) == player

        assert (await tv.http.post("/api/sign-out")).status == 200
        assert (await tv.http.get("/api/tallies")).status == 401
        assert (await answer(phone.http.post("/api/sign-out")))["code"] == "only_session"
        assert await welcome(phone) == player


def test_a_code_lasts_five_minutes_and_tells_whether_the_tv_is_nearby(database):
    with database.writer.begin() as connection:
        pairing.offer(connection, "abc", "hash", "home", 0)
        assert pairing.status(connection, "abc", "afar", 299_999) == pairing.Pairing("waiting", nearby=False)
        assert pairing.status(connection, "abc", "home", 300_000).state == "expired"
        assert not pairing.confirm(connection, "abc", "ann", 300_000)


@pytest.mark.real_time
async def test_a_player_chooses_one_of_the_twelve_free_avatars(open_hall):
    async with Guest(open_hall()) as guest:
        for avatar, status in ((0, 200), (11, 200), (12, 409), (16, 400), (-1, 400), ("3", 400)):
            assert (await guest.http.post("/api/avatar", json={"avatar": avatar})).status == status
        assert (await welcome(guest))["avatar"] == 11


@pytest.mark.real_time
async def test_the_tv_and_download_addresses_serve_the_page(open_hall):
    async with Guest(open_hall()) as guest:
        assert len({await (await guest.http.get(path)).text() for path in ("/", "/tv", "/download")}) == 1
        assert (await guest.http.get("/icon-192.png")).content_type == "image/png"
        assert (await guest.http.get("/kinghall.apk")).status == 404


@pytest.mark.real_time
async def test_a_finished_hand_has_honours_and_gives_its_player_a_rank(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, Guest(hall) as ann:
        await ann.sit(game="paodekuai")
        table = await ann.look()
        assert (await get(ann, "rewards"))["rank"] is None
        await ann.send("trust", on=True)
        won = (await ann.hear("ended"))["sheet"]["places"][table["seat"]] == 1
        while not (earned := await get(ann, f"hands/{table['hand']}/honours"))["is_rated"]:
            pass
        assert earned == {"streak": int(won), "rank": None, "is_rated": True}
        assert (await get(ann, "rewards"))["rank"] == 0
