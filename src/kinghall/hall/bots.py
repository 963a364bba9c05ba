"""Where bots think. A bot is handed a view and a seed, and nothing else."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random
from typing import Protocol

from kinghall.games.arena import Level
from kinghall.games.game import View
from kinghall.games.registry import GAMES


class Bots(Protocol):
    async def choose(self, game: str, view: View, level: Level, seed: int) -> str: ...

    def close(self) -> None: ...


def think(game: str, view: View, level: Level, seed: int) -> str:
    if not isinstance(view, View):
        raise TypeError(f"a bot may be handed only a view, not {type(view).__name__}")
    return GAMES[game].bot(view, level, Random(seed))


class BotPool:
    """Worker processes, so that thinking never holds up a person's action."""

    def __init__(self) -> None:
        self._executor = _new_executor()

    async def choose(self, game: str, view: View, level: Level, seed: int) -> str:
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(think, game, view, level, seed))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = _new_executor()
            return await asyncio.wrap_future(self._executor.submit(think, game, view, level, seed))

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def _new_executor() -> ProcessPoolExecutor:
    # A forked worker would inherit the port and the data lock, and keep them after a crash.
    workers = max(1, min(4, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _live_only_with_parent)


def _live_only_with_parent() -> None:
    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the hall ends this one
    threading.Thread(target=wait_and_exit, daemon=True).start()
