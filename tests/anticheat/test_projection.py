"""From hands played in the real hall to the host's queue."""

import asyncio
from types import SimpleNamespace

from kinghall.anticheat import dossiers, flags, reader, signs
from kinghall.players import sanctions
from kinghall.web.admin.changes import Dismiss
from kinghall.web.admin.review import review
from tests.sim.stage import Stage, on_turn, until
from tests.web.test_conduct import decide, queue

CHEAP = {"zhajinhua": {"wanderer": {"fee": 0, "base": 1}}}


async def dump(giver, taker):
    """One hand, in which the giver looks, raises whatever the cards, and folds."""
    pages, hand = (giver, taker), giver.table.hand
    for action in ("call", "look", "raise 2", "raise 5", "fold"):
        await until(lambda: any(page.turn for page in pages))
        if on_turn(pages) is taker:
            assert await taker.act("call") is None
        if await giver.act(action) is not None:
            await giver.act("call")
    await until(lambda: giver.table.hand != hand and giver.view and taker.view)


async def test_a_dumper_reaches_the_queue_with_replays_and_nothing_is_done_to_anyone(sqlite, monkeypatch):
    monkeypatch.setattr(signs, "TIMED_DECISIONS", 10_000)
    async with Stage(sqlite, arenas=CHEAP) as stage:
        giver, taker = await stage.table(2, game="zhajinhua", people_only=True)
        pair = giver.player_id, taker.player_id
        for _ in range(20):
            await dump(giver, taker)
            if raised := queue(stage).flags:
                break
        [flag] = raised
        assert (flag.sign, flag.player_ids) == ("dumping", pair)
        assert flag.evidence["gold"] == stage.settings.starting_gold - giver.gold > 0
        assert len(flag.hand_ids) == dossiers.TELLING_HANDS
        seats = stage.read(lambda db: review(db, flag.hand_ids[0], 0)).seats
        assert {seat.player_id: seat.net > 0 for seat in seats} == dict(zip(pair, (False, True), strict=True))
        assert [stage.read(lambda db, one=one: sanctions.past(db, one)) for one in pair] == [[], []]

        decide(stage, Dismiss("flag", flag.id, giver.player_id, ""))
        await dump(giver, taker)
        assert not queue(stage).flags


async def test_even_timing_is_flagged_and_erased_with_the_player(database, monkeypatch):
    monkeypatch.setattr(signs, "TIMED_DECISIONS", 5)
    async with Stage(database, arenas=CHEAP) as stage:
        program, person = pages = await stage.table(2, game="zhajinhua", people_only=True)
        pauses = iter((1, 1, 1, 9, 1, 1))
        for _ in range(12):
            page = on_turn(pages)
            await asyncio.sleep(1 if page is program else next(pauses))
            assert await page.act("call") is None
        await on_turn(pages).act("fold")
        await until(lambda: queue(stage).flags, seconds=5)
        assert [(flag.sign, flag.player_ids) for flag in queue(stage).flags] == [
            ("timing", (program.player_id,))
        ]
        stage.write(lambda db: flags.forget(db, program.player_id))
        assert not queue(stage).flags
        kept = stage.read(lambda db: dossiers.stored(db, [page.player_id for page in pages]))
        assert list(kept) == [person.player_id]


async def test_a_busy_hall_skips_reading_strangers_but_never_people_who_have_met(sqlite, monkeypatch):
    monkeypatch.setattr(reader, "STRANGERS_AT_ONCE", 0)
    async with Stage(sqlite, arenas=CHEAP) as stage:
        giver, taker = await stage.table(2, game="zhajinhua", people_only=True)
        noted = []
        for _ in range(2):
            await dump(giver, taker)
            [kept] = stage.read(lambda db: dossiers.stored(db, [giver.player_id])).values()
            mate = kept.mates[taker.player_id]
            noted.append((mate.hands, mate.losses, bool(kept.took_ms)))
        assert noted == [(1, 1, False), (2, 2, True)]


def test_the_strangers_that_are_read_are_spread_over_each_second():
    attention = reader.Attention()
    read = [ms for ms in range(0, 1000, 10) if attention.has_time_for(SimpleNamespace(ended_ms=ms))]
    assert read == [0, 10, 400, 410, 800, 810]
