"""Splitting a hand into the plays that empty it most cheaply."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally

Plays: TypeAlias = Callable[[Tally], Sequence[Play]]


class Plan(Struct, frozen=True, gc=False):
    cost: float
    plays: tuple[Play, ...]


def planner(runs: Plays, sets: Plays, price: Callable[[Play], float]) -> Callable[[Tally], Plan]:
    """Only runs compete for cards, so only they are searched.

    `runs` lists every run in some cards, and `sets` is the game's one way to group cards without runs.
    """

    @lru_cache(maxsize=1 << 14)
    def plan(hand: Tally) -> Plan:
        plays = tuple(sets(hand))
        cost: float = sum(map(price, plays))
        for run in runs(hand):
            rest = plan(hand - run.cards)
            if rest.cost + price(run) < cost:
                cost, plays = rest.cost + price(run), (run, *rest.plays)
        return Plan(cost, plays)

    return plan
