"""Commit before tell, which is true in this one place."""

from types import SimpleNamespace

import pytest

from kinghall.runtime.actor import Actor, Displaced, Effects, Failed, Started
from kinghall.runtime.runtime import Runtime


class HeldStore:
    """Commits when the test says so. No event loop is needed."""

    def __init__(self):
        self.listeners = []

    def start_write(self, _job, listener):
        self.listeners.append(listener)


class Counter(Actor):
    def __init__(self):
        super().__init__("counter", 0)
        self.heard, self.told = [], []

    def handle(self, message):
        self.heard.append(message)
        if message == "fault" or (isinstance(message, Failed) and self.state < 0):
            raise RuntimeError
        if message != "add":
            return Effects(self.state)
        return Effects(self.state + 1, writes=[id], sends=[(self, self.state + 1)])

    def send(self, notice):
        self.told.append(notice)


@pytest.fixture
def running():
    runtime = Runtime(store := HeldStore(), SimpleNamespace(call_soon=lambda run: run()))
    runtime.open(counter := Counter())
    return runtime, store, counter


def test_nothing_is_adopted_told_or_handled_next_until_the_write_is_durable(running):
    runtime, store, counter = running
    for _ in range(2):
        runtime.send("counter", "add")
    assert (counter.state, counter.told, counter.heard) == (0, [], [Started(), "add"])
    store.listeners.pop()("a result")
    assert (counter.state, counter.told, counter.heard[2:]) == (1, [1], ["a result", "add"])


def test_a_write_that_fails_has_no_effect_and_the_actor_hears_of_it_first(running):
    runtime, store, counter = running
    for message in ("add", "later"):
        runtime.send("counter", message)
    store.listeners.pop()(error := OSError())
    assert (counter.state, counter.told, counter.heard[2:]) == (0, [], [Failed(error, "add"), "later"])


def test_an_actor_that_cannot_even_give_up_is_retired(running):
    runtime, _, counter = running
    counter.state = -1
    runtime.send("counter", "fault")
    assert not runtime.has("counter")


def test_a_newer_actor_takes_the_address_and_the_earlier_one_is_told(running):
    runtime, _, earlier = running
    runtime.open(newer := Counter())
    runtime.send("counter", "hello")
    assert (earlier.heard[1:], newer.heard[1:]) == ([Displaced()], ["hello"])


def test_all_that_arrives_in_one_turn_of_the_loop_is_handed_out_together_in_the_next():
    turns = []
    runtime = Runtime(HeldStore(), SimpleNamespace(call_soon=turns.append))
    runtime.open(counter := Counter())
    for message in ("one", "two"):
        runtime.send("counter", message)
    assert (counter.heard, len(turns)) == ([], 1)
    turns.pop()()
    assert (counter.heard, turns) == ([Started(), "one", "two"], [])
