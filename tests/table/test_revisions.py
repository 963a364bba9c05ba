"""A hand keeps the rules that it began under, open or finished."""

import pytest

from kinghall.anticheat import conduct
from kinghall.games.records import referee
from kinghall.games.registry import GAMES
from kinghall.history import replays
from kinghall.history.verification import verify
from kinghall.store import history
from kinghall.web.admin.review import review
from tests.matches.test_rooms import room, start
from tests.sim.stage import Stage, on_turn

THERE_AND_BACK = ["h0g2", "h9g7", "g2h0", "g7h9"]


@pytest.mark.parametrize("in_a_room", [False, True])
@pytest.mark.parametrize(("revision", "rounds"), [(1, 2), (2, 3)])
async def test_a_hand_that_is_open_during_an_upgrade_ends_and_replays_by_its_own_rules(
    sqlite, monkeypatch, in_a_room, revision, rounds
):
    game, (first, *rest) = GAMES["xiangqi"], THERE_AND_BACK * rounds
    async with Stage(sqlite) as stage:
        with monkeypatch.context() as patch:
            patch.setitem(vars(game), "revision", revision)
            if in_a_room:
                await start(pages := await room(stage, 2, "xiangqi", {}, seats=2))
            else:
                pages = await stage.table(2, game="xiangqi")
            await on_turn(pages).act(f"move {first}")
        await stage.restart()
        for page in pages:
            await page.connect()
        for move in rest:
            assert await on_turn(pages).act(f"move {move}") is None
        assert [page.sheet.reason for page in pages] == ["repetition"] * 2

        [record] = stage.records()
        assert (record["revision"], referee(record)) == (revision, {"net": [0, 0]})
        assert verify(record)["verified"]
        hand, me = record["id"], pages[0].player_id
        assert stage.read(lambda db: replays.own_replay(db, me, hand, 0)).sheet.reason == "repetition"
        assert len(stage.read(lambda db: review(db, hand, 0)).moves) == 4 * rounds
        seen = stage.read(lambda db: conduct.read(history.load(db, hand)))
        assert [len(one.took_ms) for one in seen.values()] == [2 * rounds] * 2
