"""Where bots think. A bot is handed a view and a seed, and nothing else."""

import os
from collections.abc import Callable
from random import Random
from typing import Any, Protocol, TypeVar

from kinghall.bots.workers import Workers
from kinghall.games.arena import Level
from kinghall.games.registry import GAMES
from kinghall.games.rules import View

T = TypeVar("T")

# So many of a master's moves for each worker still fit inside a bot's shortest pause.
BUSY_BACKLOG = 8


class Bots(Protocol):
    @property
    def is_busy(self) -> bool: ...

    async def choose(self, game: str, view: View, level: Level, seed: int) -> str: ...

    def close(self) -> None: ...


class HouseBots(Bots, Protocol):
    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """Lends their workers, since more processes would cost a small hall memory."""


def think(game: str, view: View, level: Level, seed: int) -> str:
    if not isinstance(view, View):
        raise TypeError(f"a bot may be handed only a view, not {type(view).__name__}")
    return GAMES[game].bot(view, level, Random(seed))


class BotPool:
    def __init__(self) -> None:
        self._workers = Workers(max(1, min(4, (os.cpu_count() or 1) - 1)))

    @property
    def is_busy(self) -> bool:
        return self._workers.unanswered >= BUSY_BACKLOG * self._workers.number

    async def choose(self, game: str, view: View, level: Level, seed: int) -> str:
        return await self._workers.run(think, game, view, level, seed)

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        return await self._workers.run(job, *arguments)

    def close(self) -> None:
        self._workers.close()
