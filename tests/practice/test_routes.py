"""练功, as a page asks for it."""

import json
import re
from itertools import count

import msgspec
import pytest

from kinghall.config.settings import settle
from kinghall.games.registry import GAMES
from kinghall.games.xiangqi.position import OPENING
from kinghall.practice import sparring, tutor
from kinghall.practice.sparring import Bout
from kinghall.store.schema import hands
from kinghall.world import Clock, DeniedError
from tests.games.playouts import supplied_by
from tests.sockets import Guest
from tests.web.served import Hall, get, post

pytestmark = pytest.mark.real_time


async def solve(guest, game, number):
    actions = []
    for _ in range(30):
        tried = await post(guest, f"puzzles/{game}", number=number, actions=actions, wants_hint=True)
        if tried["attempt"]["status"] == "solved":
            return tried["prize"]
        actions.append(tried["attempt"]["hint"])
    raise AssertionError("it is never solved")


async def order(guest, bout, kind, action=""):
    return await post(
        guest, "sparring/order", t=kind, id=bout["id"], decisions=bout["decisions"], action=action
    )


async def test_a_level_pays_once_and_the_days_puzzle_once_a_day(database, tmp_path):
    async with Hall(database, tmp_path) as hall, Guest(hall) as ann, Guest(hall) as bob:
        assert (await post(ann, "puzzles/doudizhu", number=0))["attempt"]["hint"] is None
        assert [await solve(ann, "doudizhu", 51) for _ in "12"] == [{"gold": 10}, {}]
        shelf, bobs = [(await get(guest, "puzzles"))["shelves"][0] for guest in (ann, bob)]
        assert (shelf["solved"], bobs["solved"], shelf["daily"]) == ([51], [], bobs["daily"])
        assert [await solve(ann, "doudizhu", shelf["daily"]) for _ in "12"] == [{"gold": 60}, {}]
        hall.seconds += 86_400
        tomorrow = (await get(ann, "puzzles"))["shelves"][0]
        assert (tomorrow["daily"] != shelf["daily"], tomorrow["is_daily_solved"]) == (True, False)
        assert (await post(ann, "puzzles/doudizhu", number=9_999))["code"] == "no_such_puzzle"
        assert (await post(ann, "puzzles/doudizhu", number=0, actions=["pass"]))["code"] == "bad_position"


async def test_with_rewards_off_a_level_is_passed_and_pays_nothing(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path, settle({"rewards": False})) as hall, Guest(hall) as guest:
        assert await solve(guest, "doudizhu", 0) == {}
        assert (await get(guest, "puzzles"))["shelves"][0]["solved"] == [0]


async def test_nothing_thinks_for_a_player_who_is_in_a_hand(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, Guest(hall) as guest:

        async def codes():
            answers = [
                await post(guest, "study/xiangqi", fen=OPENING, thinks=True),
                await post(guest, "study/doudizhu", position="33/4", actions=[]),
                await post(guest, "sparring", game="xiangqi", level="master", start={"fen": OPENING}),
                await get(guest, "sparring/hint"),
                await post(guest, "puzzles/xiangqi", number=0),
            ]
            return {answer.get("code") for answer in answers}

        assert await codes() == {None}
        await guest.sit(game="xiangqi")
        assert await codes() == {"still_playing"}
        await guest.socket.send_json([(await guest.look())["hand"], 1, None, "resign"])
        await guest.hear("ended")
        await guest.send("leave")
        await guest.hear("lobby")
        await guest.send("openroom", game="xiangqi", seats=2, hands=1, rules={})
        await guest.hear("match")
        await guest.send("addbot", seat=1)
        await guest.send("prepare", on=True)
        await guest.hear("table")
        assert await codes() == {"still_playing"}


async def test_sparring_is_undone_repeated_and_resumed_and_counts_for_nothing(database, tmp_path):
    async with Hall(database, tmp_path) as hall, Guest(hall) as guest:
        while (first := await post(guest, "sparring", game="paodekuai", level="adept"))["sheet"]:
            pass  # a bot went out before the player had a choice
        at_first = (await get(guest, "sparring"))["view"]
        action = (await get(guest, "sparring/hint"))["hint"]["action"]
        assert (await order(guest, first, "act", "play ?"))["refusal"]["code"] == "unreadable_cards"
        once, twice = [await order(guest, first, "act", action) for _ in "12"]
        assert (once["decisions"], twice["decisions"], twice["frames"]) == (1, 1, [])
        bout = await order(guest, once, "undo")
        assert bout["view"] == at_first
        while not bout["sheet"]:
            bout = await order(guest, bout, "act", (await get(guest, "sparring/hint"))["hint"]["action"])
        assert (await order(guest, bout, "again"))["view"]["hand"] != first["view"]["hand"]
        assert (await get(guest, "hands"))["hands"] == []
        assert json.loads(await (await guest.http.get("/api/account/export")).text())["bouts"] == [{}]


async def test_ones_own_deal_is_played_again_unless_it_is_sealed_or_still_in_use(sqlite, tmp_path):
    async with Hall(sqlite, tmp_path) as hall, Guest(hall) as guest, Guest(hall) as other:

        async def redo(hand, who=guest):
            return await post(who, "sparring", level="novice", hand=hand)

        await guest.sit(game="paodekuai")
        hand = (await guest.look())["hand"]
        assert (await redo(hand))["code"] == "still_playing"
        await guest.have_played_out()
        assert (await redo(hand))["view"] == (await get(guest, f"hands/{hand}"))["view"] | {"base": 1}
        assert (await redo(hand, other))["code"] == "no_such_hand"
        later = hands.update().values(opens_ms=1000 * hall.seconds + 1)
        await hall.parts.store.write(lambda connection: connection.execute(later))
        assert (await redo(hand))["code"] == "opens_later"

        await other.sit(game="zhajinhua")
        await other.socket.send_json([sealed := (await other.look())["hand"], 1, None, "fold"])
        await other.send("leave")
        await other.hear("lobby")
        while not (await get(other, "hands"))["hands"]:
            pass
        assert (await redo(sealed, other))["code"] == "no_such_hand"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_is_sparred_to_its_end_with_no_card_shown_too_soon(game):
    known_cards = supplied_by(game, "knowledge").known_cards
    bout = Bout(id="0", level="novice", seat=1, record=sparring.deal(game.id, {}, None, {}, "seed"))
    bout, seen = sparring.advance(bout, None)
    for turn in count():
        shown = set(re.findall(r'"(\w+)"', msgspec.json.encode(seen).decode())) & set(game.deck)
        assert shown <= known_cards(json.loads(json.dumps(bout.record)), 1)
        if seen.sheet:
            break
        play = sparring._Play(bout)
        action = game.bot(play.view(1), "novice", play.dice()) if game.deck or turn < 5 else "resign"
        bout, seen = sparring.advance(bout, action)
        assert seen.refusal is None
    assert sum(seen.sheet.net) == 0


async def test_a_player_who_has_used_their_budget_waits_and_others_do_not(monkeypatch):
    monkeypatch.setattr(tutor, "BURST_MS", 1)
    monkeypatch.setattr(tutor, "SHARE", 1e-4)
    thinker = tutor.Tutor(Clock())
    try:
        assert await thinker.think("ann", sum, range(2_000_000))
        with pytest.raises(DeniedError, match="slow_down"):
            await thinker.think("ann", sum, [1])
        assert await thinker.think("bob", sum, [1]) == 1
    finally:
        thinker.close()
