"""A competition's tables, in a hall on a virtual clock."""

import asyncio
import itertools

import msgspec
import pytest
from sqlalchemy import select

from kinghall.competitions import entering, keeping, log, orders
from kinghall.competitions.competition import Terms
from kinghall.competitions.standings import standings
from kinghall.players.erasure import GONE_NAME
from kinghall.protocol.match_notices import Summoned
from kinghall.protocol.match_requests import EnterCompetition, Quit, Spectate
from kinghall.protocol.notices import Lobby
from kinghall.store import schema
from kinghall.upkeep.deletion import delete_player
from kinghall.world import DeniedError
from tests.browser.secrecy import cards_in
from tests.sim.stage import Stage, moment, on_turn, until

CUP = "cup"
GUANDAN = {"game": "guandan", "rules": {"climb": True}, "seats": 4}
XIANGQI = {"game": "xiangqi", "rules": {}, "seats": 2}


class Cup:
    def __init__(self, stage):
        self.stage, self.pages, self._keys = stage, [], itertools.count()

    @classmethod
    async def of(cls, stage, entries, **terms):
        """Everyone has opened their slip and checked in."""
        cup, whole = cls(stage), Terms(**{"title": "杯", "format": "swiss", "hands": 1, **terms})
        await stage.parts.competitions.make(CUP, "", None, whole)
        lines = [
            entering.Listed(tuple(f"选手{at}{slot}" for slot in range(whole.team_size)))
            for at in range(entries)
        ]
        await cup.order(orders.AddEntries, lines=tuple(lines))
        for entry in cup.now.entries:
            cup.pages += [await cup.arrive(one.slip) for one in entry.entrants]
        return cup

    @property
    def now(self):
        return self.stage.read(lambda db: keeping.load(db, CUP))

    @property
    def table(self):
        return self.now.rounds[-1].pairings[0]

    async def arrive(self, slip):
        page = await self.stage.guest()
        for request in (entering.ShowSlip(slip), entering.CheckIn()):
            await self.stage.parts.competitions.serve(CUP, page.player_id, request)
        return page

    async def order(self, kind, key=None, **fields):
        await self.stage.parts.competitions.order(
            CUP, None, kind(key=key or f"k{next(self._keys)}", **fields)
        )
        await moment()

    async def start(self, pages=None):
        await self.order(orders.Draw)
        await self.order(orders.StartRound)
        for page in self.pages if pages is None else pages:
            await page.refusal_of(EnterCompetition(CUP))
        await moment()

    async def play_until(self, condition):
        for _ in range(20_000):
            if condition():
                return
            for page in self.pages:
                if page.turn:
                    await page.take_turn(self.stage.world.random)
            await moment()
        raise AssertionError("it never happened")

    async def play_round(self):
        await self.play_until(lambda: not any(page.match for page in self.pages))


def endings(stage):
    return stage.read(
        lambda db: db.scalars(select(schema.hands.c.ending).order_by(schema.hands.c.ended_ms)).all()
    )


def sitters(page):
    return [(one.bot, one.trustee) for one in page.table.sitters]


async def test_partners_face_each_other_and_nothing_is_dealt_until_all_have_come(database):
    async with Stage(database) as stage:
        cup = await Cup.of(stage, 2, **GUANDAN, hands=2, rounds=1, prizes=(500, 70))
        *early, late = cup.pages
        await cup.start(early)
        await asyncio.sleep(600)
        assert (early[0].table, late.all(Summoned)) == (None, [Summoned(CUP, "杯", 1, 0)])
        await late.refusal_of(EnterCompetition(CUP))
        await until(lambda: late.view)
        assert [(cup.pages[at].table.seat - cup.pages[at + 1].table.seat) % 4 for at in (0, 2)] == [2, 2]
        assert [one.name for one in late.table.sitters][late.table.seat] == "选手11"
        await cup.play_round()
        nets = [record["result"]["net"] for record in stage.records()]
        assert (len(nets), cup.table.scores) == (2, [sum(net[side] for net in nets) for side in (0, 1)])
        assert late.place == Lobby(unfinished=False)

        for _ in range(2):  # the first reply was lost
            await cup.order(orders.Finish, key="end")
        golds = {one.number: 10_000 + prize for one, prize in zip(standings(cup.now), (500, 70), strict=True)}
        assert [page.gold for page in cup.pages] == [golds[1], golds[1], golds[2], golds[2]]
        with pytest.raises(DeniedError, match="competition_over"):
            await cup.order(orders.Correct, round=1, table=0, scores=(1, -1), reason="too late")


async def test_no_bot_plays_for_someone_who_is_away_until_the_organiser_seats_one(sqlite):
    async with Stage(sqlite) as stage:
        cup = await Cup.of(stage, 2, **GUANDAN, hands=2)
        await cup.start()
        await until(lambda: cup.pages[0].view)
        (away := cup.pages.pop()).hang_up()
        away.turns = ()
        await cup.play_until(lambda: cup.pages[0].sheet)
        [record] = stage.records()
        its_own = {
            by
            for (seat, _), by in zip(record["actions"], record["choosers"], strict=True)
            if seat == away.table.seat
        }
        assert its_own - {"table"} == {"timeout"}
        await asyncio.sleep(3600)
        assert len(stage.records()) == 1
        await cup.order(orders.Substitute, entry=2, slot=1, name=None)
        await until(lambda: not cup.pages[0].sheet and cup.pages[0].view)
        assert sitters(cup.pages[0]).count((True, False)) == 1
        await cup.play_round()
        assert (cup.table.outcome, cup.table.played) == ("played", 2)


async def test_a_substitute_takes_over_at_a_redeal_and_the_old_slip_is_void(sqlite):
    async with Stage(sqlite) as stage:
        cup = await Cup.of(stage, 2, **GUANDAN)
        await cup.start()
        await until(lambda: cup.pages[0].view)
        old, old_slip = cup.pages.pop(0), cup.now.entry(1).entrants[0].slip
        await cup.order(orders.Substitute, entry=1, slot=0, name="替补", reason="有急事")
        await cup.order(orders.Redeal, round=1, table=0)
        await until(lambda: old.match is None)
        with pytest.raises(DeniedError, match="wrong_slip"):
            await cup.arrive(old_slip)
        cup.pages.append(substitute := await cup.arrive(cup.now.entry(1).entrants[0].slip))
        assert await old.refusal_of(EnterCompetition(CUP)) == "no_table_for_you"
        assert await substitute.refusal_of(EnterCompetition(CUP)) is None
        await cup.play_round()
        assert (endings(stage), substitute.table.seat) == (["aborted", "played"], old.table.seat)
        assert "有急事" in [line.reason for line in stage.read(lambda db: log.latest(db, CUP))]


async def test_a_forfeit_ends_the_hand_and_can_be_taken_back(sqlite):
    async with Stage(sqlite) as stage:
        cup = await Cup.of(stage, 2, **XIANGQI)
        await cup.start()
        await cup.order(orders.Forfeit, round=1, table=0, entries=(2,))
        await until(lambda: not any(page.match for page in cup.pages))
        assert (endings(stage), [(one.number, one.points) for one in standings(cup.now)]) == (
            ["aborted"],
            [(1, 2), (2, 0)],
        )
        await cup.order(orders.Reopen, round=1, table=0)
        for page in cup.pages:
            assert await page.refusal_of(EnterCompetition(CUP)) is None
        await cup.play_round()
        assert cup.table.outcome == "played"


async def test_a_table_that_everyone_left_goes_on_from_its_score(sqlite):
    async with Stage(sqlite) as stage:
        cup = await Cup.of(stage, 2, **GUANDAN, hands=2)
        await cup.start()
        await cup.play_until(lambda: cup.pages[0].sheet)
        for request in (Quit(), EnterCompetition(CUP)):
            for page in cup.pages:
                assert await page.refusal_of(request) is None
        await cup.play_round()
        first, second = stage.records()
        assert second["carry"] == first["next"]
        assert cup.table.scores[0] == first["result"]["net"][0] + second["result"]["net"][0]


async def test_a_rounds_time_leaves_out_pauses_and_restarts_and_ends_with_the_hand_in_progress(sqlite):
    async with Stage(sqlite) as stage:
        cup = await Cup.of(stage, 2, **GUANDAN, hands=0, minutes=10, turn_seconds=3600)
        await cup.start()
        await asyncio.sleep(120)
        await cup.order(orders.Pause, on=True)
        await asyncio.sleep(1800)
        assert all(page.match.held and not page.turns for page in cup.pages)
        await cup.order(orders.Pause, on=False)
        await stage.restart(down_seconds=1800)
        stage.world.clock.step(86_400)
        for page in cup.pages:
            await page.connect()
        await asyncio.sleep(60)
        assert cup.now.left_ms == pytest.approx(420_000, abs=6_000)
        await asyncio.sleep(430)
        assert (cup.now.left_ms, cup.table.outcome) == (0, None)
        await cup.play_round()
        assert (cup.table.outcome, cup.table.played) == ("played", 1)


async def test_time_that_runs_out_between_hands_ends_the_table(sqlite):
    async with Stage(sqlite) as stage:
        cup = await Cup.of(stage, 2, **XIANGQI, hands=0, minutes=1)
        await cup.start()
        await asyncio.sleep(50)
        await on_turn(cup.pages).act("resign")
        await asyncio.sleep(30)
        assert (cup.table.outcome, endings(stage), cup.pages[0].match) == ("played", ["played"], None)


async def test_a_tie_in_a_knockout_gets_three_more_hands_and_then_goes_to_the_higher_seed(sqlite):
    async with Stage(sqlite) as stage:
        cup = await Cup.of(stage, 2, **XIANGQI, format="knockout")
        await cup.start()
        for _ in range(4):
            await until(lambda: any(page.turn for page in cup.pages))
            for page in cup.pages:
                assert await page.act("draw", prompt=None) is None
        await asyncio.sleep(30)
        assert (cup.table.outcome, cup.table.played, standings(cup.now)[0].number) == ("played", 4, 1)


async def test_the_stage_is_shown_a_watchers_view_and_never_a_seats(sqlite):
    async with Stage(sqlite) as stage:
        cup = await Cup.of(stage, 4, **GUANDAN)
        await cup.start()
        await until(lambda: all(page.view for page in cup.pages))
        await cup.order(orders.Feature, table=1)
        tv = await stage.guest()
        await tv.refusal_of(Spectate(CUP))
        there = [page for page in cup.pages if page.match.table_number == 1]
        assert (tv.table.hand, tv.table.seat) == (there[0].table.hand, None)
        assert cards_in(msgspec.to_builtins(there[0].view))
        assert not cards_in(msgspec.to_builtins(tv.view))
        await there[0].refusal_of(Quit())
        await there[0].refusal_of(Spectate(CUP))
        assert there[0].place == Lobby(unfinished=True)


async def test_a_deleted_entrant_is_unnamed_and_unpaid_and_their_results_stand(database):
    async with Stage(database) as stage:
        cup = await Cup.of(stage, 2, **XIANGQI, rounds=1, prizes=(500, 70))
        await cup.start()
        await (loser := on_turn(cup.pages)).act("resign")
        await cup.play_round()
        [winner] = (page for page in cup.pages if page is not loser)
        stage.write(lambda db: delete_player(db, winner.player_id, 0))
        await cup.order(orders.Finish)
        first = cup.now.entry(standings(cup.now)[0].number).entrants[0]
        assert (first.name, first.player_id, loser.gold) == (GONE_NAME, None, 10_070)
        assert winner.player_id not in stage.read(
            lambda db: db.scalar(select(schema.clubs.competitions.c.body))
        )
