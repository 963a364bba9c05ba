"""Worker processes, so that thinking never holds up a person's action."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from kinghall.world import HostError

T = TypeVar("T")


class Workers:
    """They start when first needed, and again if one dies."""

    def __init__(self, number: int, niceness: int = 0) -> None:
        self.number = number
        self.unanswered = 0
        self._niceness = niceness
        self._executor = self._new_executor()

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        executor = self._executor
        self.unanswered += 1
        try:
            return await asyncio.wrap_future(executor.submit(job, *arguments))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = self._new_executor()
            return await asyncio.wrap_future(self._executor.submit(job, *arguments))
        finally:
            self.unanswered -= 1

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _new_executor(self) -> ProcessPoolExecutor:
        # A forked worker would inherit the port and the data lock, and keep them after a crash.
        try:
            return ProcessPoolExecutor(
                self.number, multiprocessing.get_context("spawn"), _begin, (self._niceness,)
            )
        except (OSError, NotImplementedError) as error:
            raise HostError(
                "The bots' workers cannot start: {error}. Let this user write to /dev/shm.", error=error
            ) from None


def _begin(niceness: int) -> None:
    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    if hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the hall ends this one
    threading.Thread(target=exit_with_parent, daemon=True).start()
