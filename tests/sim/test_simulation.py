import asyncio
from collections import Counter

import pytest

from kinghall.games.registry import GAMES
from kinghall.store import todos
from kinghall.store.journal import Append
from kinghall.store.store import Store
from kinghall.table import journal
from tests.sim.faults import Weather
from tests.sim.simulation import BrokenError, simulate

FAULTS = {"crash", "failed commit", "lost reply", "slow commit", "dropped notices"}
FAULTS |= {"dropped request", "doubled request", "late request"}
DOINGS = {"claim", "arena hand", "room hand", "tournament hand", *(f"{game} hand" for game in GAMES)}
DOINGS |= {"club hand", "competition hand"}


def test_the_hall_holds_under_every_fault():
    seen = sum((simulate(seed)[0] for seed in range(3)), Counter())
    assert seen.keys() >= FAULTS | DOINGS
    assert seen["acknowledged action"] > 500


def test_a_seed_repeats():
    one, other = (simulate(9, people=6, seconds=120) for _ in range(2))
    assert one == other
    assert one[1]


def answers_before_the_commit(monkeypatch):
    def hasty(self, job, listener):
        start_write(self, job, id if isinstance(job, Append) else listener)
        if isinstance(job, Append):
            asyncio.get_running_loop().call_soon(listener, None)

    start_write = Store.start_write
    monkeypatch.setattr(Store, "start_write", hasty)


def follows_a_hand_again_after_a_lost_reply(monkeypatch):
    def careless(connection, name, follower, hands):
        carry_out(connection, name, lambda *_: None, hands)
        follower(connection, hands)

    carry_out = todos.carry_out
    monkeypatch.setattr(todos, "carry_out", careless)
    # At the usual rate, whether any lost reply falls on a follower is down to the bots' weights.
    strikes = Weather.strikes
    monkeypatch.setattr(
        Weather,
        "strikes",
        lambda self, fault, chance: strikes(self, fault, 0.1 if fault == "lost reply" else chance),
    )


def forgets_a_hand_at_a_restart(monkeypatch):
    def forgetful(connection, table_ids=None):
        return unfinished(connection, table_ids)[bool(table_ids) :]

    unfinished = journal.unfinished
    monkeypatch.setattr(journal, "unfinished", forgetful)


@pytest.mark.parametrize(
    ("bug", "sign"),
    [
        (answers_before_the_commit, "in the journal 0 times|was shown as"),
        (follows_a_hand_again_after_a_lost_reply, "not counted exactly once"),
        (forgets_a_hand_at_a_restart, "never ended"),
    ],
)
def test_a_planted_bug_is_caught_with_its_seed(monkeypatch, bug, sign):
    def search():
        for seed in range(20):
            simulate(seed, people=9, seconds=200)

    bug(monkeypatch)
    with pytest.raises(BrokenError, match=rf"(?s)({sign}).*--seed \d+"):
        search()
