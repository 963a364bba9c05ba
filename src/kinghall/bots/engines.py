"""A host's own UCI engine in the master's place. Whenever it fails or is busy, the house master moves."""

import asyncio
import logging
import re
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Mapping, Sequence
from contextlib import suppress

from kinghall.bots.pool import Bots
from kinghall.config.engines import EngineSettings
from kinghall.games.arena import Level
from kinghall.games.registry import GAMES
from kinghall.games.rules import View
from kinghall.games.spec import Uci

MOST_WAITING = 4
GRACE_SECONDS = 10.0  # for starting, and beyond the time that a move is given
REST_SECONDS = 60.0  # after a failure, so that an engine which hangs does not run down every bot's clock

log = logging.getLogger(__name__)


class _Engine:
    """One process, which starts when first needed and thinks for one table at a time."""

    def __init__(self, settings: EngineSettings) -> None:
        self._settings = settings
        self._process: Process | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._rests_until = 0.0

    async def choose(self, uci: Uci, view: View) -> str | None:
        if self._waiting >= MOST_WAITING:
            return None
        self._waiting += 1
        try:
            async with self._turn:
                return await self._choose(uci, view)
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()

    async def _choose(self, uci: Uci, view: View) -> str | None:
        now, action = asyncio.get_running_loop().time, None
        if now() < self._rests_until:
            return None
        try:
            async with asyncio.timeout(GRACE_SECONDS + self._settings.move_ms / 1000):
                move = await self._best_move(*uci.position(view))
            if (action := uci.action(view, move)) is None:
                raise ValueError(f"its move {move[:20]!r} is not legal")
        except (OSError, EOFError, ValueError) as error:
            log.error("The engine %s failed, so the house master plays: %r", self._settings.command[0], error)
            self._rests_until = now() + REST_SECONDS
        finally:
            if action is None:
                self.stop()  # a late answer must not be taken for the next position's
        return action

    async def _best_move(self, fen: str, moves: Sequence[str]) -> str:
        settings = self._settings
        if self._process is None:
            self._process = await asyncio.create_subprocess_exec(
                *settings.command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=settings.folder or None
            )
            await self._ask("uciok", "uci")
            spelled = {
                name: str(v).lower() if isinstance(v, bool) else v for name, v in settings.options.items()
            }
            await self._ask(
                "readyok", *(f"setoption name {n} value {v}" for n, v in spelled.items()), "isready"
            )
        played = _renumbered(" ".join(["moves", *moves]), settings.first_rank) if moves else ""
        position = f"position fen {fen} {played}".strip()
        return _renumbered(
            await self._ask("bestmove", position, f"go movetime {settings.move_ms}"), -settings.first_rank
        )

    async def _ask(self, answer: str, *commands: str) -> str:
        """The word that follows the answer, if there is one."""
        assert self._process is not None
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None
        assert stdout is not None
        if stdin.is_closing():
            raise EOFError("it has exited")
        stdin.write("".join(f"{command}\n" for command in commands).encode())
        await stdin.drain()
        async for line in stdout:
            first, second, *_ = *line.decode(errors="replace").split(), "", ""
            if first == answer:
                return second
        raise EOFError("it has exited")


def _renumbered(moves: str, shift: int) -> str:
    return re.sub(r"[0-9]+", lambda rank: str(int(rank[0]) + shift), moves)


class WithEngines:
    def __init__(self, house: Bots, engines: Mapping[str, EngineSettings]) -> None:
        self._house = house
        self._engines = {game: _Engine(settings) for game, settings in engines.items()}

    @property
    def is_busy(self) -> bool:
        return self._house.is_busy

    async def choose(self, game: str, view: View, level: Level, seed: int) -> str:
        uci, action = GAMES[game].uci, None
        if level == "master" and game in self._engines and uci is not None:
            action = await self._engines[game].choose(uci, view)
        return action or await self._house.choose(game, view, level, seed)

    def close(self) -> None:
        for engine in self._engines.values():
            engine.stop()
        self._house.close()
