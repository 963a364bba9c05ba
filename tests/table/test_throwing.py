"""Things thrown from seat to seat."""

import pytest

from kinghall.protocol.notices import Thrown
from kinghall.protocol.requests import Throw
from kinghall.table.throwing import Throwing
from tests.rewards.visitor import Visitor
from tests.sessions.test_restraints import impose
from tests.sim.stage import Stage, play_out


def bag_of(page, **owns):
    visitor = Visitor(page.stage, page.player_id, page.network)
    visitor.own(**owns)
    return visitor


async def test_a_throw_is_paid_from_the_bag_before_anyone_sees_it_and_gives_its_target_nothing(database):
    async with Stage(database) as stage:
        ann, bob, _ = pages = await stage.table()
        thrower, target = bag_of(ann, egg=1), bag_of(bob)
        eggs_when_seen, show = [], bob.send
        bob.send = lambda notice: (
            isinstance(notice, Thrown) and eggs_when_seen.append(thrower.has("egg")),
            show(notice),
        )
        assert [await ann.refusal_of(Throw("egg", 1)) for _ in range(2)] == [None, "none_left"]
        assert [page.all(Thrown) for page in pages] == [[Thrown(0, 1, "egg")]] * 3
        assert (eggs_when_seen, target.has("egg")) == ([0], 0)
        assert (await thrower.summary()).gold == (await target.summary()).gold
        latest = (await thrower.look("statement")).movements[0]
        assert (latest.reason, latest.amounts) == ("throw", {"egg": -1})
        await play_out(pages)
        assert ann.sheet.reason != "aborted"


@pytest.mark.parametrize("at", [0, 3])
async def test_only_another_seat_can_be_hit(sqlite, at):
    async with Stage(sqlite) as stage:
        ann, bob, _ = await stage.table()
        thrower = bag_of(ann, tea=1)
        assert await ann.refusal_of(Throw("tea", at)) == "not_here"
        assert (thrower.has("tea"), bob.all(Thrown)) == (1, [])


async def test_throws_count_as_talk_and_a_refused_one_costs_nothing(sqlite):
    async with Stage(sqlite) as stage:
        ann, bob, cat = await stage.table()
        hasty, muted = bag_of(ann, flower=9), bag_of(bob, flower=9)
        assert [await ann.refusal_of(Throw("flower", 2)) for _ in range(6)] == [None] * 5 + ["talks_too_fast"]
        await impose(stage, "mute", bob, hours=1)
        assert await bob.refusal_of(Throw("flower", 2)) == "muted"
        assert (hasty.has("flower"), muted.has("flower"), len(cat.all(Thrown))) == (4, 9, 5)


async def test_a_job_that_runs_again_after_its_commit_spends_no_more(sqlite):
    async with Stage(sqlite) as stage:
        thrower = bag_of(await stage.guest(), tea=1)
        job = Throwing("throw:one", thrower.player_id, 0, Thrown(0, 1, "tea"))
        assert [stage.write(job).is_paid for _ in range(2)] == [True, True]
        assert thrower.has("tea") == 0
