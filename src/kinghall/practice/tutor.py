"""Where solvers and engines think for a player: at low priority, and within a budget of each player's own."""

from collections.abc import Callable
from functools import lru_cache
from time import process_time
from typing import Any, TypeVar, cast

from kinghall.bots.workers import Workers
from kinghall.games.rules import MalformedError
from kinghall.world import Clock, DeniedError

T = TypeVar("T")

NICENESS = 5
MOST_WAITING = 16  # a page gives up after half a minute
AT_ONCE = 2  # for one player
BURST_MS = 30_000  # of the processor
SHARE = 0.25  # of one core, that a player has after that


class _Budget:
    running = 0
    clear_ms = 0.0  # when what has been used is paid off


class Tutor:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._workers = Workers(1, NICENESS)
        self._budget_of = lru_cache(20_000)(lambda _player: _Budget())

    async def think(self, player_id: str, job: Callable[..., T], *arguments: Any) -> T:
        budget = self._budget_of(player_id)
        wait_ms = budget.clear_ms - self._clock.steady_ms() - BURST_MS / SHARE
        if wait_ms > 0 or budget.running >= AT_ONCE or self._workers.unanswered >= MOST_WAITING:
            raise DeniedError("slow_down", seconds=max(1, round(wait_ms / 1000)))
        budget.running += 1
        try:
            outcome, used_ms = await self._workers.run(_timed, job, *arguments)
        finally:
            budget.running -= 1
        budget.clear_ms = max(budget.clear_ms, self._clock.steady_ms()) + used_ms / SHARE
        if isinstance(outcome, MalformedError):
            raise DeniedError(outcome.code)
        return cast(T, outcome)

    def close(self) -> None:
        self._workers.close()


def _timed(job: Callable[..., T], *arguments: Any) -> tuple[T | MalformedError, float]:
    began = process_time()
    try:
        outcome: T | MalformedError = job(*arguments)
    except MalformedError as error:
        outcome = error
    return outcome, 1000 * (process_time() - began)
