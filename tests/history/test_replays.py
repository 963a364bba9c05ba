import json

import msgspec
import pytest

from kinghall.games.records import referee
from kinghall.games.registry import GAMES
from kinghall.games.rules import MalformedError
from kinghall.history import replays
from kinghall.history.verification import verify
from kinghall.protocol.notices import Dealt, Moved
from kinghall.world import DeniedError
from tests.browser.secrecy import cards_in
from tests.games.playouts import supplied_by
from tests.sim.stage import Stage, on_turn, play_out


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_replay_its_link_and_its_record_show_only_what_the_rules_reveal(database, game):
    async with Stage(database) as stage:
        pages = await stage.table(game.table_size, game=game.id)
        await play_out(pages)
        whole, known_cards = stage.records()[-1], supplied_by(game, "knowledge").known_cards
        for page in pages:
            own = (page.player_id, whole["id"])
            replay = stage.read(lambda db, own=own: replays.own_replay(db, *own, 0))
            live = [event for notice in page.all(Moved) for event in notice.events]
            replayed = [event for frame in replay.frames for event in frame.events]
            assert (replay.view, replayed) == (page.all(Dealt)[-1].view, live[-len(replayed) :])
            assert replay.sheet == page.sheet
            record = stage.read(lambda db, own=own: replays.own_record(db, *own, 0))
            assert verify(record)["verified"]
            assert cards_in(record) <= known_cards(whole, page.table.seat)
            token = stage.write(lambda db, own=own: replays.share(db, *own, own[0], 0))
            shared = stage.read(lambda db, token=token: replays.shared_replay(db, token, 0))
            assert cards_in(msgspec.to_builtins(shared)) <= known_cards(whole, None)
            assert not any(
                other.player_id in json.dumps(msgspec.to_builtins([shared, record])) for other in pages
            )
            if None not in record.get("hands", ()):
                assert referee(record) == {"net": list(page.sheet.net)}


async def test_a_secret_hand_is_null_in_a_players_record_which_still_verifies(sqlite):
    async with Stage(sqlite) as stage:
        pages = await stage.table(2, game="zhajinhua", people_only=True)
        await on_turn(pages).act("fold")
        record = stage.read(lambda db: replays.own_record(db, pages[0].player_id, pages[0].table.hand, 0))
        assert (len(record["hands"][0]), record["hands"][1], "secret" in record["proof"]) == (3, None, False)
        assert verify(record)["cards"] == 3
        with pytest.raises(MalformedError, match="stayed secret"):
            referee(record)


async def test_bots_have_the_same_faces_in_a_replay(sqlite):
    async with Stage(sqlite, pace=0) as stage:
        [page] = await stage.table(1, game="paodekuai")
        live = page.table
        await play_out([page])
        replay = stage.read(lambda db: replays.own_replay(db, page.player_id, live.hand, 0))
        assert sum(sitter.bot for sitter in live.sitters) == 2
        assert replay.sitters == live.sitters


async def test_a_hand_in_progress_has_no_replay_and_the_list_pages_through_every_hand(database, monkeypatch):
    monkeypatch.setattr(replays, "PAGE_HANDS", 2)
    async with Stage(database, pace=0) as stage:
        pages = await stage.table(2, game="zhajinhua", people_only=True)
        for _ in range(5):
            await on_turn(pages).act("fold")
        me, listed, before = pages[0].player_id, [], None
        with pytest.raises(DeniedError, match="no_such_hand"):
            stage.read(lambda db: replays.own_replay(db, me, pages[0].table.hand, 0))
        for more in (True, True, False):
            page = stage.read(lambda db, before=before: replays.past_hands(db, me, before))
            assert page.more == more
            listed += [hand.id for hand in page.hands]
            before = page.hands[-1].ended_ms, page.hands[-1].id
        assert listed[::-1] == [record["id"] for record in stage.records()]
