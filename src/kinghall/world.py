"""Time and chance. They are passed in, so that a test can run a whole hall from one seed."""

import asyncio
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from random import Random, SystemRandom
from typing import Any

from kinghall.language import say

_SPELLING = b"0123456789abcdefghjkmnpqrstvwxyz" * 8  # a letter for every byte


class HostError(Exception):
    """Something that the host can put right, said in one line. The text has blanks, as for `say`."""

    def __init__(self, text: str, /, **blanks: object) -> None:
        super().__init__(say(text, **blanks))


class DeniedError(Exception):
    """Why a player may not, as a key into the client's catalogues. It undoes the whole request."""

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.params = params


class Clock:
    """The date comes from the wall. Deadlines use the event loop's time, which nobody can set back."""

    def __init__(self, wall_seconds: Callable[[], float] = time.time) -> None:
        self._wall_seconds = wall_seconds

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        """Asking for it each time is a system call."""
        return asyncio.get_running_loop()

    def now_ms(self) -> int:
        return int(self._wall_seconds() * 1000)

    def steady_ms(self) -> int:
        return round(self._loop.time() * 1000)

    def call_later(self, delay_ms: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        return self._loop.call_later(max(0, delay_ms) / 1000, callback)

    def call_soon(self, callback: Callable[[], object]) -> None:
        self._loop.call_soon(callback)

    def new_future(self) -> asyncio.Future[Any]:
        return self._loop.create_future()

    async def sleep(self, delay_ms: float) -> None:
        await asyncio.sleep(max(0, delay_ms) / 1000)


class _SystemRandom(SystemRandom):
    """Asks the system for a page of bytes at a time, since each call gives up the interpreter's lock."""

    _page = BytesIO()

    def randbytes(self, n: int) -> bytes:
        drawn = self._page.read(n)  # in one step, so two threads never get the same bytes
        if len(drawn) == n:
            return drawn
        self._page = BytesIO(os.urandom(4096))
        return os.urandom(n)

    def getrandbits(self, k: int) -> int:
        return int.from_bytes(self.randbytes((k + 7) // 8)) >> -k % 8


@dataclass(frozen=True)
class World:
    clock: Clock = field(default_factory=Clock)
    random: Random = field(default_factory=_SystemRandom)

    def new_id(self) -> str:
        """60 random bits, so that no two nodes need to agree on a counter."""
        return self._letters(12)

    def new_dated_id(self) -> str:
        """The second, then 50 random bits. The rows being written then lie together at an index's end."""
        seconds = self.clock.now_ms() // 1000
        date = bytes([seconds >> shift & 31 for shift in (30, 25, 20, 15, 10, 5, 0)])
        return date.translate(_SPELLING).decode() + self._letters(10)

    def _letters(self, number: int) -> str:
        return self.random.randbytes(number).translate(_SPELLING).decode()
