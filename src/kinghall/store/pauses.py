"""The times when the hall cannot go on, and a clock that leaves them out."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from kinghall.world import Clock

RECOVERY_MS = 20_000  # time for every page to dial again
STALL_MS = 1_000  # a silence of the hall's own that is this long is nobody's thinking time

_STALL = "stall"

log = logging.getLogger(__name__)


class Pauses:
    def __init__(self, clock: Clock) -> None:
        self.causes: dict[str, str] = {}  # for each part that is out, what is wrong with it
        self._clock = clock
        self._calm_ms = 0
        self._halts: set[str] = set()
        self._halted_ms = self._resumed_ms = self._lost_ms = 0

    def begin(self, part: str, trouble: str, detail: object) -> None:
        if part not in self.causes:
            log.warning("Play is paused: the %s is %s (%s)", part, trouble, detail)
            self._halt(part, self._clock.steady_ms())
        self.causes[part] = trouble

    def end(self, part: str) -> None:
        if self.causes.pop(part, None):
            log.warning("The %s is back.", part)
            self._resume(part)
            self._calm_ms = self._clock.steady_ms() + RECOVERY_MS

    def is_calm(self) -> bool:
        """False in a pause and just after it, when people who seem away are only dialling again."""
        return not self.causes and self._clock.steady_ms() >= self._calm_ms

    def play_ms(self) -> int:
        """Steady time, less all that the hall has lost. Players' clocks run on this."""
        return (self._halted_ms if self._halts else self._clock.steady_ms()) - self._lost_ms

    @contextmanager
    def awaiting_commit(self) -> Iterator[None]:
        """A database that hangs raises no error."""
        timer = self._clock.call_later(STALL_MS, partial(self._halt, _STALL, self._clock.steady_ms()))
        try:
            yield
        finally:
            timer.cancel()
            self._resume(_STALL)

    def note_freeze(self, since_ms: int) -> None:
        """The process itself stood still."""
        self._halt("freeze", since_ms)
        self._resume("freeze")

    def _halt(self, part: str, since_ms: int) -> None:
        if not self._halts:
            self._halted_ms = max(since_ms, self._resumed_ms)
        self._halts.add(part)

    def _resume(self, part: str) -> None:
        if self._halts == {part}:
            self._resumed_ms = self._clock.steady_ms()
            self._lost_ms += self._resumed_ms - self._halted_ms
        self._halts.discard(part)
