import asyncio

import msgspec
import pytest

from kinghall.players import friends, tallies
from kinghall.protocol.match_notices import Chatted, Invited, Outvoted, Parted
from kinghall.protocol.match_requests import (
    AddBot,
    Chat,
    EnterRoom,
    Invite,
    Mute,
    OpenRoom,
    Prepare,
    Quit,
    Remove,
    Sit,
    Vote,
    Watch,
)
from kinghall.protocol.notices import Lobby, Refused, Said, Table
from kinghall.protocol.requests import Join, Leave, Proceed, Ready, Say
from tests.browser.secrecy import cards_in
from tests.sim.stage import Stage, moment, on_turn, play_out, until


async def enter(stage, request):
    page = await stage.guest()
    page.ask(Ready(page.new_pledge(), people_only=False))
    assert await page.refusal_of(request) is None
    await moment()
    return page


async def room(stage, people=3, game="doudizhu", rules=None, **terms):
    owner = await enter(stage, OpenRoom(game, rules or {}, **{"seats": 3, "hands": 2, **terms}))
    return [owner] + [await enter(stage, EnterRoom(owner.match.code)) for _ in range(people - 1)]


async def start(pages):
    for page in pages:
        await page.refusal_of(Prepare(True))
    await until(lambda: all(page.view for page in pages))


async def next_hand(page):
    hand = page.table.hand
    await until(lambda: page.table.hand != hand and page.view)
    await moment()


def seats(page):
    return [one.seat for one in page.match.contenders]


async def test_a_match_is_played_for_points_by_its_own_options_across_restarts(database):
    async with Stage(database) as stage:

        async def restart():
            await stage.restart()
            for page in pages:
                await page.connect()
                page.ask(Ready(page.new_pledge(), people_only=False))

        pages = await room(stage, rules={"doubling": True})
        await restart()
        await start(pages)
        await on_turn(pages).act("bid 3")
        await restart()
        await play_out(pages)
        await stage.restart()
        for page in pages:
            page.table = page.view = page.sheet = None
            await page.connect()
        await until(lambda: all(page.view for page in pages))
        await play_out(pages)
        await until(lambda: pages[0].match.phase == "over")
        await restart()

        records = [record for record in stage.records() if any(record["result"]["net"])]
        nets = [tuple(record["result"]["net"]) for record in records]
        assert all(record["rules"]["doubling"] and record["match"] == "room" for record in records)
        assert all(records[0]["proof"]["nonces"])
        assert list(pages[0].match.sheet) == nets
        assert [one.score for one in pages[0].match.contenders] == [a + b for a, b in zip(*nets, strict=True)]
        assert [(page.gold, page.place) for page in pages] == [(10_000, Lobby(unfinished=False))] * 3
        assert stage.read(lambda connection: tallies.of(connection, pages[0].player_id)) == {}


@pytest.mark.parametrize(("game", "count"), [("paodekuai", 2), ("zhajinhua", 4)])
async def test_any_game_at_any_of_its_sizes(sqlite, game, count):
    async with Stage(sqlite) as stage:
        [owner] = await room(stage, 1, game, seats=count)
        for seat in range(1, count):
            await owner.refusal_of(AddBot(seat))
        await start([owner])
        await play_out([owner])
        await next_hand(owner)
        assert not any(isinstance(notice, Lobby) for notice in owner.notices[2:])
        await play_out([owner])
        await until(lambda: owner.match.phase == "over")
        assert [len(row) for row in owner.match.sheet] == [count] * 2
        assert all(record["proof"]["nonces"][0] for record in stage.records())


async def test_seats_bots_and_removal_before_the_start(sqlite):
    async with Stage(sqlite) as stage:
        owner, friend = await room(stage, 2)
        assert await friend.refusal_of(AddBot(2)) == "not_owner"
        assert await owner.refusal_of(AddBot(1)) == "seat_taken"
        await owner.refusal_of(AddBot(2))
        await friend.refusal_of(Sit(2))
        assert seats(owner) == [0, 2, 1]
        await owner.refusal_of(Prepare(True))
        assert await friend.refusal_of(Sit(0)) == "seat_taken"
        assert await friend.refusal_of(Join(friend.new_pledge())) == "in_match"
        await owner.refusal_of(Remove(friend.match.me))
        assert friend.all(Parted) == [Parted("removed")]
        assert await friend.refusal_of(EnterRoom(owner.match.code)) == "no_such_room"


async def test_the_room_outlives_its_owner_and_closes_with_its_last_person(sqlite):
    async with Stage(sqlite) as stage:
        [owner] = await room(stage, 1)
        code = owner.match.code
        owner.hang_up()
        await asyncio.sleep(3_600)
        friend = await enter(stage, EnterRoom(f" {code[:3]} {code[3:]}"))
        await owner.connect()
        await owner.refusal_of(Quit())
        assert friend.match.owner == friend.match.me
        await friend.refusal_of(Quit())
        assert await owner.refusal_of(EnterRoom(code)) == "no_such_room"


async def test_in_mid_hand_nobody_is_removed_and_a_watcher_sees_only_what_is_public(sqlite):
    async with Stage(sqlite) as stage:
        owner, friend = pages = await room(stage, 2)
        await owner.refusal_of(AddBot(2))
        await start(pages)
        assert [await owner.refusal_of(Remove(number)) for number in (1, 2)] == ["under_way"] * 2
        leaver, watcher = [await enter(stage, EnterRoom(owner.match.code)) for _ in range(2)]
        assert (watcher.table.seat, await watcher.act("pass")) == (None, "not_seated")
        assert await watcher.refusal_of(Vote(True)) == "not_here"
        dealt = set(owner.view.hand) | set(friend.view.hand)
        assert not cards_in(msgspec.to_builtins(watcher.notices)) & dealt
        await leaver.refusal_of(Quit())
        assert isinstance(leaver.place, Lobby)
        owner.hang_up()
        await play_out([friend])
        await next_hand(watcher)
        await friend.look()
        assert (len(friend.match.sheet), friend.table.sitters[0].trustee) == (1, True)


async def test_a_closed_room_turns_watchers_away(sqlite):
    async with Stage(sqlite) as stage:
        owner, *_ = await room(stage, watchable=False)
        assert await (await stage.guest()).refusal_of(EnterRoom(owner.match.code)) == "room_full"


async def test_half_can_stop_a_vote_and_everyone_is_told_who_did(sqlite):
    async with Stage(sqlite, turn_seconds={"doudizhu": 600}) as stage:
        first, second, third = pages = await room(stage)
        await start(pages)
        await first.refusal_of(Vote(True))
        await second.refusal_of(Vote(False))
        assert (third.match.poll.agreed, third.match.poll.refused) == ((0,), (1,))
        await third.refusal_of(Vote(False))
        assert (first.match.poll, first.all(Outvoted)) == (None, [Outvoted((1, 2))])
        assert await first.refusal_of(Vote(True)) == "slow_down"
        await asyncio.sleep(90)
        assert first.match.phase == "playing"


async def test_silence_passes_a_vote(sqlite):
    async with Stage(sqlite, turn_seconds={"doudizhu": 600}) as stage:
        first, *_ = pages = await room(stage)
        await start(pages)
        await first.refusal_of(Vote(True))
        await asyncio.sleep(62)
        assert (first.match.dissolved, first.place) == (True, Lobby(unfinished=False))
        await first.refusal_of(Quit())
        first.join()
        await until(lambda: isinstance(first.place, Table))


async def test_one_no_does_not_hold_a_majority(sqlite):
    async with Stage(sqlite) as stage:
        first, second, third = pages = await room(stage, hands=50)
        await start(pages)
        for page, agree in ((first, True), (second, False), (third, True)):
            await page.refusal_of(Vote(agree))
        assert first.match.dissolved


async def test_someone_who_quits_leaves_a_bot_in_their_seat_and_may_come_back_to_it(sqlite):
    async with Stage(sqlite) as stage:
        stayer, quitter = pages = await room(stage, 2, "paodekuai", seats=2, hands=50)
        await start(pages)
        assert await quitter.refusal_of(Quit()) is None
        await play_out([stayer])
        await next_hand(stayer)
        assert (quitter.match, quitter.place) == (None, Lobby(unfinished=False))
        assert (stayer.table.sitters[1].bot, stayer.match.contenders[1].left) == (True, True)
        await quitter.refusal_of(EnterRoom(stayer.match.code))
        await play_out([stayer])
        await next_hand(stayer)
        assert (quitter.table.hand, quitter.table.seat) == (stayer.table.hand, 1)


@pytest.mark.parametrize("toggle", [Prepare, lambda on: Sit(1 if on else 0), lambda on: Mute(1, on)])
async def test_one_member_cannot_flood_the_others_even_by_dialling_again(sqlite, toggle):
    async with Stage(sqlite) as stage:
        owner, friend = await room(stage, 2)
        for count in range(316):
            owner.ask(toggle(count % 2 == 0))
            if count % 100 == 99:
                await moment()
                await owner.connect()
        await moment()
        assert len(friend.notices) < 50
        assert owner.all(Refused)[-1].code == "too_fast"


async def test_a_watcher_who_steps_out_can_go_back_to_the_table(sqlite):
    async with Stage(sqlite) as stage:
        pages = await room(stage)
        await start(pages)
        watcher = await enter(stage, EnterRoom(pages[0].match.code))
        await watcher.refusal_of(Leave())
        assert (watcher.place, watcher.match.at_table) == (Lobby(unfinished=False), True)
        await watcher.refusal_of(Watch())
        assert watcher.place.hand == pages[0].table.hand


async def test_a_friend_on_the_last_score_sheet_goes_straight_to_the_new_room(sqlite):
    async with Stage(sqlite) as stage:
        owner, friend = pages = await room(stage, 2, "paodekuai", seats=2, hands=1)
        [stranger] = await room(stage, 1)
        await start(pages)
        assert await friend.refusal_of(EnterRoom(stranger.match.code)) == "in_match"
        assert await friend.refusal_of(EnterRoom(owner.match.code)) is None
        assert isinstance(friend.place, Table)
        await play_out(pages)
        await until(lambda: friend.match.phase == "over")
        assert (await friend.refusal_of(EnterRoom("1")), friend.match.phase) == ("no_such_room", "over")
        assert await friend.refusal_of(EnterRoom(stranger.match.code)) is None
        await moment()
        assert friend.match.id == stranger.match.id


async def test_a_result_stays_until_everyone_has_read_it(sqlite):
    async with Stage(sqlite) as stage:
        first, second = pages = await room(stage, 2, "paodekuai", seats=2)
        await start(pages)
        await play_out(pages)
        await first.refusal_of(Proceed(first.table.hand))
        await asyncio.sleep(10)
        assert first.sheet
        await second.refusal_of(Proceed(second.table.hand))
        await asyncio.sleep(0.5)
        assert not first.sheet


async def test_chat_is_for_rooms_and_phrases_for_any_table(sqlite):
    async with Stage(sqlite) as stage:
        owner, friend = await room(stage, 2)
        family = "👨‍👩‍👧" * 60
        for text, code in (
            ("<b>hi</b>", None),
            (family, None),
            ("x" * 61, "bad_chat"),
            ("\u202ex", "bad_chat"),
        ):
            assert await friend.refusal_of(Chat(text)) == code
        assert owner.all(Chatted) == [Chatted(1, "<b>hi</b>"), Chatted(1, family)]
        await owner.refusal_of(Mute(1, on=True))
        assert [await friend.refusal_of(Chat("hi")) for _ in range(2)] == ["muted", "talks_too_fast"]
        pages = await stage.table()
        assert await pages[1].refusal_of(Chat("hi")) == "not_here"
        await pages[1].refusal_of(Say(3))
        assert pages[0].all(Said) == [Said(1, 3)]


async def test_only_a_friend_is_invited_and_may_come_from_a_result_sheet_but_not_from_a_hand(sqlite):
    async with Stage(sqlite) as stage:
        [owner], [other] = await room(stage, 1), await stage.table(1)
        stage.write(lambda connection: friends.ask(connection, owner.player_id, other.player_id, 0))
        assert await owner.refusal_of(Invite(other.player_id)) == "no_such_player"
        stage.write(lambda connection: friends.ask(connection, other.player_id, owner.player_id, 0))
        await owner.refusal_of(Invite(other.player_id))
        [invited] = other.all(Invited)
        assert await other.refusal_of(EnterRoom(invited.code)) == "still_playing"
        await play_out([other])
        await other.refusal_of(EnterRoom(invited.code))
        assert (other.match.id, other.place) == (owner.match.id, Lobby(unfinished=False))


async def test_guessing_codes_is_slowed_to_one_a_minute(sqlite):
    async with Stage(sqlite) as stage:
        page = await stage.guest()
        codes = [await page.refusal_of(EnterRoom(f"{guess:06}")) for guess in range(12)]
        assert codes == ["no_such_room"] * 10 + ["slow_down"] * 2
        await asyncio.sleep(60)
        assert [await page.refusal_of(EnterRoom("1")) for _ in range(2)] == ["no_such_room", "slow_down"]


@pytest.mark.parametrize(
    "wrong", [{"game": "snap"}, {"seats": 4}, {"rules": {"extras": "wild"}}, {"rules": {"x": 1}}]
)
async def test_a_room_that_the_game_does_not_allow_is_refused(sqlite, wrong):
    async with Stage(sqlite) as stage:
        request = OpenRoom(**{"game": "doudizhu", "rules": {}, "seats": 3, "hands": 1, **wrong})
        assert await (await stage.guest()).refusal_of(request) == "malformed"


async def test_a_double_tap_opens_one_room(sqlite):
    async with Stage(sqlite) as stage:
        page = await stage.guest()
        for _ in range(3):
            page.ask(OpenRoom("doudizhu", {}, 3, 1))
        await asyncio.sleep(2)
        assert len({notice.id for notice in page.all(type(page.match))}) == 1
