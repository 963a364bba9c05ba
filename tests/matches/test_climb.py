"""A room that its game ends."""

from kinghall.games.guandan import climb
from kinghall.games.rules import LAST_HAND
from kinghall.history.verification import verify
from kinghall.protocol.match_requests import AddBot, OpenRoom
from kinghall.protocol.requests import Ready, Trust
from tests.matches.test_rooms import room, start
from tests.sim.stage import Stage, until


async def test_a_room_plays_with_tribute_until_a_side_passes_the_ace(sqlite, monkeypatch):
    read = climb.read_climb
    near_the_top = climb.Climb(("K", "K"), (0, 2))
    monkeypatch.setattr("kinghall.games.guandan.hand.read_climb", lambda c: read(c) if c else near_the_top)
    async with Stage(sqlite) as stage:
        [page] = await room(stage, 1, "guandan", {"climb": True}, seats=4, hands=0, bots="novice")
        for seat in (1, 2, 3):
            assert await page.refusal_of(AddBot(seat)) is None
        await start([page])
        while page.match.phase != "over":
            hand = page.table.hand
            page.ask(Trust(True))
            await until(
                lambda hand=hand: page.match.phase == "over" or (page.table and page.table.hand != hand),
                3_000,
            )
        *earlier, last = records = stage.records()
        assert page.match.hands == page.match.played == len(records) > 1
        assert (last["next"], last["result"]["reason"]) == ({LAST_HAND: 1}, "summit")
        assert [record["carry"] for record in records[1:]] == [record["next"] for record in earlier]
        assert any(action.startswith("give") for record in records for _, action in record["actions"])
        assert all(verify(record)["verified"] for record in records)


async def test_only_a_game_that_ends_itself_may_have_no_number_of_hands(sqlite):
    async with Stage(sqlite) as stage:
        page = await stage.guest()
        page.ask(Ready(page.new_pledge(), people_only=False))
        assert await page.refusal_of(OpenRoom("guandan", {}, 4, hands=0)) == "malformed"
        assert await page.refusal_of(OpenRoom("doudizhu", {}, 3, hands=0)) == "malformed"
