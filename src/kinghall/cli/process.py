"""Setting this process up for many sockets."""

import asyncio
import gc
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from kinghall.cli.collector import Collector

T = TypeVar("T")

MOST_FILES = 1 << 20
# The store's thread gives up the GIL at every statement, and by default waits up to 5 ms to have it back.
SWITCH_SECONDS = 0.0003


async def _collected(work: Coroutine[Any, Any, T], actors: Callable[[], int]) -> T:
    collecting = asyncio.create_task(Collector(lambda: len(asyncio.all_tasks()) + actors()).run())
    try:
        return await work
    finally:
        collecting.cancel()


def run(work: Coroutine[Any, Any, T], actors: Callable[[], int] = int) -> T:
    gc.freeze()  # the modules
    sys.setswitchinterval(SWITCH_SECONDS)
    work = _collected(work, actors)
    if sys.platform == "win32":
        return asyncio.run(work)
    import resource

    import uvloop

    # The usual soft limit is 1,024 files, and each player's socket is one.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return uvloop.run(work)
