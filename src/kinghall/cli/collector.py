"""When garbage is collected. A collection stops every table, and play makes few cycles.

Python's own rule counts the objects made less those freed. In steady play that is about none, so the young
pile up unseen, and then a full collection comes for nothing: 1.6 s with 10,000 players.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

YOUNG_SECONDS = 0.25  # each look passes over every action that is waiting for its commit
WEIGH_ROUNDS = 120
GROWTH = 1.5
EMPTY_HALL = 3_000  # it weighs about as much as this many tasks or actors


class Collector:
    """Looks at new objects once, and at all only when the heap has outgrown the work in hand."""

    def __init__(self, tasks: Callable[[], int], blocks: Callable[[], int] = sys.getallocatedblocks) -> None:
        self._tasks = tasks
        self._blocks = blocks

    async def run(self) -> None:
        """Until cancelled."""
        gc.disable()
        try:
            clean_weight = self._weight()
            while True:
                for _ in range(WEIGH_ROUNDS):
                    await asyncio.sleep(YOUNG_SECONDS)
                    gc.collect(1)
                # A Python that does not count its blocks weighs nothing, and is always collected.
                if self._weight() >= GROWTH * clean_weight:
                    gc.collect()
                    clean_weight = self._weight()
        finally:
            gc.enable()

    def _weight(self) -> float:
        return self._blocks() / (EMPTY_HALL + self._tasks())
