"""Notices the troubles of the process itself, which raise no error where the hall would see one."""

import errno
import os

from kinghall.store.pauses import STALL_MS, Pauses
from kinghall.world import Clock

CHECK_MS = 500


class Vitals:
    """A timer and not a task, so that after a freeze it runs before any turn's alarm."""

    def __init__(self, clock: Clock, pauses: Pauses) -> None:
        self._clock = clock
        self._pauses = pauses
        self._plan()

    def stop(self) -> None:
        self._timer.cancel()

    def _plan(self) -> None:
        self._due_ms = self._clock.steady_ms() + CHECK_MS
        self._timer = self._clock.call_later(CHECK_MS, self._check)

    def _check(self) -> None:
        if self._clock.steady_ms() - self._due_ms >= STALL_MS:
            self._pauses.note_freeze(self._due_ms)
        self._plan()
        # Without a handle to spare, the event loop turns new connections away in silence.
        try:
            os.close(os.open(os.devnull, os.O_RDONLY))
        except OSError as error:
            if error.errno in (errno.EMFILE, errno.ENFILE):
                self._pauses.begin("process", "out of file handles", "raise the limit on open files")
        else:
            self._pauses.end("process")
