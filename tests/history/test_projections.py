"""Finished hands are projected in batches, which must change nothing but the cost."""

import asyncio
from functools import partial
from itertools import islice

import pytest
from msgspec.structs import replace

from bench.collusion_hall import SimulatedHall
from kinghall import app
from kinghall.anticheat import projection as watch
from kinghall.anticheat import reader
from kinghall.config.settings import settle
from kinghall.history import projections
from kinghall.players import boards, ranks, tallies
from kinghall.protocol.addresses import PROJECTIONS
from kinghall.rewards import counting
from kinghall.store import schema, todos
from kinghall.store.database import insert_new
from tests.sim.stage import Stage, play_out

SETTINGS = settle({})
LAST_WEEK_OF_A_SEASON_MS, HOUR_MS = 1_774_483_200_000, 3_600_000


@pytest.fixture(scope="module")
def hands():
    """Of a few players, over ten days."""
    played = islice(SimulatedHall(seed=1, honest=6).hands(), 60)
    return [
        replace(hand, ended_ms=LAST_WEEK_OF_A_SEASON_MS + 4 * HOUR_MS * number)
        for number, hand in enumerate(played)
    ]


@pytest.mark.parametrize(
    ("follow", "tables"),
    [
        (tallies.project, ["tallies"]),
        (partial(ranks.project, SETTINGS), ["ratings", "rating_days"]),
        (partial(boards.project, SETTINGS), ["winnings"]),
        (lambda db, hands: counting.count_hands(db, SETTINGS, hands), ["progress", "races", "streaks"]),
        (lambda db, hands: watch.project(db, hands, reader.read(hands)), ["dossiers"]),
    ],
    ids=["tallies", "ranks", "winnings", "rewards", "watch"],
)
def test_a_batch_leaves_the_rows_that_its_hands_would_leave_singly(database, hands, follow, tables):
    def rows_after(size):
        with database.writer.connect() as db:
            db.begin()  # and never committed
            for player_id in counting.people_in(hands):
                insert_new(db, schema.players, id=player_id, name="", avatar=0, created_ms=0)
            for first in range(0, len(hands), size):
                follow(db, hands[first : first + size])
            return [sorted(db.execute(schema.metadata.tables[name].select())) for name in tables]

    singly = rows_after(1)
    assert all(singly)
    assert rows_after(25) == singly


async def test_one_bad_hand_holds_up_no_other_in_its_batch(sqlite, monkeypatch):
    follow, sizes, spoiled = tallies.project, [], set()

    def picky(connection, hands):
        sizes.append(len(hands))
        if spoiled.intersection(counting.people_in(hands)):
            raise RuntimeError
        follow(connection, hands)

    monkeypatch.setattr(app.tallies, "project", picky)
    async with Stage(sqlite, pace=0) as stage:
        pages = []
        for _ in range(3):
            [page] = await stage.table(1)
            spoiled.add(page.player_id)
            await play_out([page])
            pages.append(page)
        spoiled.intersection_update([pages[1].player_id])
        await asyncio.sleep(2 * projections.RETRY_MS / 1000)
        counted = [bool(stage.read(partial(tallies.of, player_id=page.player_id))) for page in pages]
        assert (counted, max(sizes)) == ([True, False, True], 3)


@pytest.mark.parametrize(("backlog", "first"), [(3, 3), (60, 32), (121, 40), (400, 100)])
async def test_a_batch_grows_with_the_backlog_up_to_a_limit(sqlite, monkeypatch, hands, backlog, first):
    sizes = []

    def note(_connection, name, _project, batch):
        if name == "tallies":
            sizes.append(len(batch))

    monkeypatch.setattr(todos, "carry_out", note)
    async with Stage(sqlite) as stage:
        for _ in range(backlog):
            stage.parts.hall._runtime.send(PROJECTIONS, hands[0])
        await asyncio.sleep(2)
    assert (sizes[0], sum(sizes)) == (first, backlog)
