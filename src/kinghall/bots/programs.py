"""The host's programs in bots' seats: a process for each seat of each hand, and only so many."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Mapping

from kinghall.bots.program import Program, ProgramError, Question
from kinghall.config.programs import ProgramSettings
from kinghall.games.arena import Level
from kinghall.games.rules import Refusal, Seat

IDLE_SECONDS = 600.0  # so that a hand which nobody finishes does not keep its processes

log = logging.getLogger(__name__)


class SeatedPrograms:
    """For one hand. Wherever they give no action, the house bot moves."""

    def __init__(self, settings: ProgramSettings, running: set[Program]) -> None:
        self._settings = settings
        self._running = running  # at every table
        self._seated: dict[Seat, Program] = {}
        self._turns: defaultdict[Seat, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._idling: dict[Seat, asyncio.TimerHandle] = {}
        self._failed: set[Seat] = set()
        self._has_complained = self._is_over = False

    async def choose(self, question: Question, judge: Callable[[str], object]) -> str | None:
        seat, settings = question.seat, self._settings
        async with self._turns[seat]:
            if (program := self._program_for(seat)) is None:
                return None
            allowed_ms = settings.move_ms + (0 if program.has_started else settings.start_ms)
            try:
                action = await program.ask(question, allowed_ms / 1000)
            except ProgramError as error:
                self._failed.add(seat)
                self._dismiss(seat)
                self._complain(str(error))
                return None
            self._idling[seat] = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._dismiss, seat)
        if isinstance(verdict := judge(action), Refusal):
            self._complain(f"the rules refuse its action ({verdict.code})")
            return None
        return action

    async def close(self) -> None:
        self._is_over, programs = True, list(self._seated.values())
        for seat in list(self._seated):
            self._dismiss(seat)
        for program in programs:
            await program.close()

    def _program_for(self, seat: Seat) -> Program | None:
        if self._is_over or seat in self._failed:
            return None
        if seat not in self._seated:
            if len(self._running) >= self._settings.most_processes:
                self._complain("all of its `most_processes` are in use")
                return None
            self._seated[seat] = Program(self._settings.command, self._settings.folder)
            self._running.add(self._seated[seat])
        self._stop_idling(seat)
        return self._seated[seat]

    def _stop_idling(self, seat: Seat) -> None:
        if (timer := self._idling.pop(seat, None)) is not None:
            timer.cancel()

    def _dismiss(self, seat: Seat) -> None:
        self._stop_idling(seat)
        if (program := self._seated.pop(seat, None)) is not None:
            self._running.discard(program)
            program.stop()

    def _complain(self, cause: str) -> None:
        if not self._has_complained and not self._is_over:
            log.error("The house bot moves for the program %s: %s", " ".join(self._settings.command), cause)
        self._has_complained = True


class Programs:
    def __init__(self, settings: Mapping[tuple[str, str], ProgramSettings]) -> None:
        self._settings = settings
        self._running: dict[tuple[str, str], set[Program]] = {key: set() for key in settings}

    def for_a_hand(self, game: str, level: Level) -> SeatedPrograms | None:
        settings = self._settings.get((game, level))
        return None if settings is None else SeatedPrograms(settings, self._running[game, level])

    async def close(self) -> None:
        everyone = [program for running in self._running.values() for program in running]
        await asyncio.gather(*(program.close() for program in everyone))
