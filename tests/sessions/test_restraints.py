"""A mute and a ban, as the hall enforces them."""

import asyncio

import pytest

from kinghall.protocol.match_notices import Chatted
from kinghall.protocol.match_requests import Chat, EnterDuplicate, EnterRoom, EnterTournament, OpenRoom
from kinghall.protocol.notices import Lobby, Refused, Said
from kinghall.protocol.requests import Join, Say
from kinghall.web.admin.changes import Impose
from tests.matches.test_contests import play_until, prizes_paid
from tests.matches.test_rooms import room, start
from tests.sim.stage import Stage, moment, on_turn, play_out, until
from tests.web.test_conduct import decide


async def impose(stage, kind, page, hours=None):
    """As the console does it, and the page dials again."""
    decide(stage, Impose(kind, page.player_id, "because", hours=hours))
    stage.parts.hall.redial(page.player_id)
    await moment()
    await page.connect()


async def test_a_muted_player_plays_but_says_nothing_until_the_term_ends(sqlite):
    async with Stage(sqlite) as stage:
        ann, bob, _ = pages = await room(stage)
        await start(pages)
        await impose(stage, "mute", ann, hours=1)
        assert [await ann.refusal_of(words) for words in (Say(1), Chat("hi"))] == ["muted", "muted"]
        assert (bob.all(Said), bob.all(Chatted), ann.place) == ([], [], ann.table)
        clock = stage.world.clock
        clock.now_ms = lambda now_ms=clock.now_ms: now_ms() + 3_600_000
        assert await ann.refusal_of(Chat("hi")) is None
        assert len(bob.all(Chatted)) == 1


async def test_a_banned_player_is_let_in_nowhere_until_the_term_ends(sqlite):
    async with Stage(sqlite) as stage:
        [owner], ann = await room(stage, 1), await stage.guest()
        ann.join()
        await impose(stage, "ban", ann, hours=1)
        doors = [Join(None), OpenRoom("doudizhu", {}, 3, 1), EnterRoom(owner.match.code), EnterDuplicate()]
        for request in (*doors, EnterTournament("quick"), Say(1)):
            assert await ann.refusal_of(request) == "banned"
        await asyncio.sleep(10)
        assert ann.table is ann.match is None
        clock = stage.world.clock
        clock.now_ms = lambda now_ms=clock.now_ms: now_ms() + 3_600_000
        ann.join()
        await until(lambda: ann.view)


@pytest.mark.parametrize("where", ["arena", "room"])
async def test_a_ban_in_mid_hand_sends_the_player_to_the_lobby_and_the_others_finish(sqlite, where):
    async with Stage(sqlite) as stage:
        ann, *others = pages = await (stage.table() if where == "arena" else room(stage))
        if where == "room":
            await start(pages)
        await impose(stage, "ban", ann)
        await play_out(others)
        await asyncio.sleep(10)
        assert isinstance(ann.place, Lobby)
        assert ann.all(Refused) == [Refused("banned", {})]


async def test_a_ban_frees_the_seat_in_a_room_that_has_not_begun(sqlite):
    async with Stage(sqlite) as stage:
        owner, ann = await room(stage, 2)
        await impose(stage, "ban", ann)
        assert len(owner.match.contenders) == 1


async def test_a_table_that_lives_on_deals_no_more_to_a_banned_player_whose_page_never_heard(sqlite):
    async with Stage(sqlite) as stage:
        ann, _ = pages = await stage.table(2, game="zhajinhua", people_only=True)
        decide(stage, Impose("ban", ann.player_id, "because"))
        await on_turn(pages).act("fold")
        await asyncio.sleep(16)
        assert isinstance(ann.place, Lobby)
        assert ann.all(Refused) == [Refused("banned", {})]


async def test_a_tournament_pays_no_prize_to_a_banned_player(sqlite):
    field = {"quick": {"players": 3, "hands": 1, "prizes": [300, 200, 100], "wait_seconds": 0}}
    async with Stage(sqlite, tournaments=field) as stage:
        ann, *others = pages = [await stage.guest() for _ in range(3)]
        for page in pages:
            page.ask(EnterTournament("quick"))
        await until(lambda: ann.view)
        ann.hang_up()
        decide(stage, Impose("ban", ann.player_id, "because"))
        await play_until(lambda: others[0].match.phase == "over", others)
        assert {player_id for player_id, _ in prizes_paid(stage)} == {page.player_id for page in others}
