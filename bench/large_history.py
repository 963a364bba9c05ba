"""A hall with a long simulated past: a few hands really played, then repeated by the hall's own writers."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, select

from kinghall.anticheat import flags
from kinghall.config.settings import settle
from kinghall.fair import header
from kinghall.players import boards, friends, guests, persona, ranks, reports, sanctions, tallies
from kinghall.protocol.addresses import table_address
from kinghall.store import history, host_log, schema
from kinghall.store.database import Database
from kinghall.store.history import FinishedHand
from kinghall.store.journal import Append
from kinghall.store.store import Store
from kinghall.table import entries
from kinghall.table.entries import Opened
from kinghall.table.stakes import Settling, Staking
from kinghall.upkeep.flows import Flows
from kinghall.upkeep.pruning import DAY_MS
from kinghall.web.admin import changes
from kinghall.world import World
from tests.sim.stage import Stage, play_out
from tests.sim.virtual import VirtualLoop, scratch_sqlite

SETTINGS = settle({})
PLAYERS = [f"p{number}" for number in range(1_000)]
ME = PLAYERS[0]  # plays in each day's first hand
HANDS_A_DAY = 30  # so few that even the small hall fills a profile's 90 days
OPEN_HANDS = 20
OPEN_DAYS = 60  # for which a day's report and flag wait, and its sanction holds


class Played(NamedTuple):
    hand: FinishedHand
    opened: Opened
    later: list[str]  # the rest of its journal


def play(folder: Path, count: int) -> list[Played]:
    async def all_of_them(database: Database) -> None:
        async with Stage(database, pace=0) as stage:
            for _ in range(count):
                await play_out(pages := await stage.table())
                for page in pages:
                    page.hang_up()

    folder.mkdir()
    with closing(scratch_sqlite(folder)) as database, asyncio.Runner(loop_factory=VirtualLoop) as runner:
        runner.run(all_of_them(database))
        with database.reader.begin() as db:
            journals = _journals(db)
            return [Played(hand, *journals[hand.id]) for hand in history.every_hand(db)]


def _journals(db: Connection) -> dict[str, tuple[Opened, list[str]]]:
    tables, found = defaultdict(list), {}
    for line in db.execute(select(schema.journal).order_by(schema.journal.c.seq)):
        if isinstance(entry := entries.decode(line.body), Opened):
            tables[line.owner] = []
            found[header.parse(entry.header).hand] = entry, tables[line.owner]
        else:
            tables[line.owner].append(line.body)
    return found


def fill(folder: Path, played: Sequence[Played], hands: int) -> None:
    """The hands end today, so more of them reach further back."""
    folder.mkdir()
    random, days, now_ms = Random(0), hands // HANDS_A_DAY, int(1000 * time.time())
    with closing(scratch_sqlite(folder)) as database:
        with database.writer.begin() as db:
            for one in PLAYERS:
                guests.admit(db, guests.Player(one, persona.draw(random)), 10**7, now_ms - days * DAY_MS)
            for one in PLAYERS[1 : 1 + friends.MOST_FRIENDS]:
                friends.ask(db, ME, one, 0)
                friends.ask(db, one, ME, 0)
        for days_ago in range(days, 0, -1):
            random.seed(days_ago)  # so that the halls' latest days are the same
            with database.writer.begin() as db:
                first, *_ = _day(db, random, played, now_ms - (days_ago - 1) * DAY_MS - 60_000)
                _trouble(db, first, is_open=days_ago <= OPEN_DAYS)
        with database.writer.begin() as db:
            _deal(db, random, random.choices(played, k=OPEN_HANDS), now_ms)
        asyncio.run(_sum_gold(database))


def _deal(db: Connection, random: Random, played: Sequence[Played], at_ms: int) -> list[Staking]:
    seats = sum(len(one.hand.seats) for one in played)
    people, jobs = iter([ME, *random.sample(PLAYERS[1:], seats - 1)]), []
    for number, (hand, opened, _) in enumerate(played):
        hand_id = f"{at_ms + number:x}{random.getrandbits(32):08x}"
        fixed = replace(header.parse(opened.header), hand=hand_id)
        again = replace(
            opened,
            header=fixed.text(),
            arena=replace(opened.arena, max_gold=None),
            sitters=tuple(next(people) for _ in hand.seats),
        )
        jobs.append(Staking(f"t{hand_id}", 0, at_ms + number, "", fixed, again))
    Staking.do_all(db, jobs)
    return jobs


def _day(db: Connection, random: Random, played: Sequence[Played], at_ms: int) -> list[FinishedHand]:
    chosen, lines, endings = random.choices(played, k=HANDS_A_DAY), [], []
    for (hand, _, later), job in zip(chosen, _deal(db, random, chosen, at_ms), strict=True):
        address, sitting = table_address(job.table_id), zip(hand.seats, job.proposed.sitters, strict=True)
        *before, last = (Append(address, seq, job.at_ms, body) for seq, body in enumerate(later, 1))
        seats = tuple(replace(seat, player_id=one) for seat, one in sitting)
        endings.append(Settling(last, replace(hand, id=job.header.hand, ended_ms=job.at_ms, seats=seats), ()))
        lines += before
    Append.do_all(db, lines)
    Settling.do_all(db, endings)
    hands = [ending.hand for ending in endings]
    counted = [hand for hand in hands if hand.ending == "played"]
    tallies.project(db, counted)
    ranks.project(SETTINGS, db, counted)
    boards.project(SETTINGS, db, counted)
    return hands


def _trouble(db: Connection, hand: FinishedHand, *, is_open: bool) -> None:
    """A report, a flag and a sanction, so that the console's tables grow with the hands too."""
    me, other, *_ = (str(seat.player_id) for seat in hand.seats)
    at_ms = hand.ended_ms
    reports.file(db, hand.id, me, hand.id, reports.Complaint(frozenset({1}), "stalling"), at_ms, at_ms)
    flag = flags.Flag(
        id=hand.id, sign="timing", player_ids=(other,), score=1, evidence={}, hand_ids=(), raised_ms=at_ms
    )
    flags.put(db, flag)
    if not is_open:
        reports.close(db, hand.id, at_ms)
        flags.close(db, hand.id, at_ms)
    third = str(hand.seats[2].player_id)
    asked = changes.Impose("separate", other, "Simulated", third, hours=24 * OPEN_DAYS)
    if third not in sanctions.in_force(db, other, at_ms).separated_from:
        host_log.note(db, changes.impose(db, asked, hand.id, at_ms))


async def _sum_gold(database: Database) -> None:
    """As a running hall does each minute."""
    store = Store(database, World().clock)
    newest = select(schema.entries.c.id).order_by(schema.entries.c.id.desc()).limit(1)
    await Flows(store, SETTINGS.calendar).sum_to(await store.read(lambda db: db.scalar(newest)))
    await store.close()
