"""Who is kept apart in an arena. docs/hosts/collusion.md has the rules."""

import asyncio
from itertools import combinations
from random import Random

import pytest

from kinghall.matchmaking.seating_policy import ABOUT_MS, SeatingPolicy
from kinghall.players import browsers, friends, ties
from kinghall.players.ties import Ties
from kinghall.protocol.notices import Waiting
from kinghall.web.admin.changes import Impose
from kinghall.world import Clock
from tests.sim.stage import Stage, on_turn, until
from tests.web.test_conduct import decide


async def tied(stage, how, count=2):
    pages = [await stage.guest() for _ in range(count)]
    for one, other in combinations([page.player_id for page in pages], 2):
        if how == "friends":
            for pair in ((one, other), (other, one)):
                stage.write(lambda db, pair=pair: friends.ask(db, *pair, 0))
        elif how == "separated":
            decide(stage, Impose("separate", one, "soft play", other_id=other))
    for page in pages:
        if how == "browser":
            stage.write(lambda db, page=page: browsers.note(db, page.player_id, "shared", 0))
        elif how == "network":
            page.hang_up()
            page.network = "192.0.2.1"
            await page.connect()
    return pages


async def tables_of(pages, **join):
    for page in pages:
        page.join(**join)
    await until(lambda: all(page.table for page in pages), seconds=20)
    return [page.table.id for page in pages]


@pytest.mark.parametrize("how", ["network", "browser", "friends", "separated"])
async def test_the_tied_are_spread_among_strangers_and_nobody_gets_a_bot_for_it(database, how):
    async with Stage(database) as stage:
        pages = await tied(stage, how, 3) + [await stage.guest() for _ in range(6)]
        tables = await tables_of(pages)
        assert len(set(tables[:3])) == len(set(tables)) == 3


@pytest.mark.parametrize("game", ["doudizhu", "zhajinhua"])
@pytest.mark.parametrize(
    ("how", "always", "tables"), [("network", False, 1), ("network", True, 3), ("separated", False, 3)]
)
async def test_a_family_alone_plays_together_unless_the_host_says_not(sqlite, game, how, always, tables):
    async with Stage(sqlite, always_apart=always) as stage:
        first, *later = await tied(stage, how, 3)
        early = await tables_of([first], game=game) if game == "zhajinhua" else []
        seated = await tables_of(later if early else [first, *later], game=game)
        assert len({*early, *seated}) == tables


async def test_a_newcomer_does_not_join_a_friend_at_a_table_while_others_are_about(sqlite):
    async with Stage(sqlite) as stage:
        ann, bob = await tied(stage, "friends")
        await tables_of([await stage.guest() for _ in range(5)], game="zhajinhua")
        await tables_of([ann], game="zhajinhua")
        assert await tables_of([bob], game="zhajinhua") != [ann.table.id]


async def test_two_who_are_separated_at_a_table_that_lives_on_are_not_dealt_in_together_again(sqlite):
    async with Stage(sqlite) as stage:
        ann, bob = pages = await stage.table(2, game="zhajinhua", people_only=True)
        decide(stage, Impose("separate", ann.player_id, "soft play", other_id=bob.player_id))
        await on_turn(pages).act("fold")
        await asyncio.sleep(30)
        assert all(isinstance(page.place, Waiting) for page in pages)
        assert len(stage.records()) == 1


async def test_five_recent_hands_tie_two_players_for_six_hours_and_an_unanswered_request_never(database):
    async with Stage(database, pace=0) as stage:
        ann, bob = pages = await stage.table(2, game="zhajinhua", people_only=True)
        stage.write(lambda db: friends.ask(db, ann.player_id, bob.player_id, 0))

        def known(later_ms=0):
            now_ms = stage.world.clock.now_ms() + later_ms
            return stage.read(lambda db: ties.of(db, ann.player_id, "", frozenset(), now_ms)).known

        for _ in range(5):
            assert not known()
            await on_turn(pages).act("fold")
        assert (known(), known(ties.RECENT_MS)) == ({bob.player_id}, set())


class StillClock(Clock):
    ms = 0

    def steady_ms(self):
        return self.ms


def divide(queue, about=(), *, waited=False, since_ms=0):
    """People are words, and those with the same first letter share a network."""
    people, clock = {name: Ties(name, frozenset(name[0])) for name in (*about, *queue)}, StillClock()
    usher = SeatingPolicy(3, False, clock, Random(0))
    for name in about:
        usher.greet(people[name])
    clock.ms = since_ms
    for name in queue:
        usher.greet(people[name])
    parties = usher.parties([people[name] for name in queue], lambda _one: waited)
    return sorted("".join(sorted(one.player_id[0] for one in party)) for party in parties)


def test_a_ring_waits_for_strangers_who_are_about_and_never_surrounds_one():
    ring, busy = ["a1", "a2", "a3"], ["x", "y", "z"]
    assert divide(ring) == divide(ring, ["a4", "a5"]) == divide(ring, busy, since_ms=ABOUT_MS) == ["aaa"]
    assert divide(ring, busy) == ["a", "a", "a"]
    assert divide(ring, busy, waited=True) == ["aaa"]
    assert divide(["a1", "a2", "b"], busy, waited=True) == ["a", "ab"]
    assert divide(["a1", "a2", "b"]) == ["aab"]


def test_a_crowd_on_one_network_is_seated_with_a_few_looks_at_each(monkeypatch):
    looks, binds = [], Ties.binds
    monkeypatch.setattr(Ties, "binds", lambda one, other: looks.append(1) or binds(one, other))
    assert divide([f"a{number}" for number in range(3_000)]) == ["aaa"] * 1_000
    assert len(looks) < 20 * 3_000
