"""A host's own engine in the master's place. Whenever it fails or is busy, the house master moves."""

import asyncio
import logging
from collections.abc import Mapping

from kinghall.bots import gomocup, uci
from kinghall.bots.pipe import Pipe
from kinghall.bots.pool import Bots
from kinghall.config.engines import EngineSettings
from kinghall.games.arena import Level
from kinghall.games.boardgame.engines import Gomocup, Uci
from kinghall.games.registry import GAMES
from kinghall.games.rules import View

MOST_WAITING = 4
GRACE_SECONDS = 10.0  # for starting, and beyond the time that a move is given
REST_SECONDS = 60.0  # after a failure, so that an engine which hangs does not run down every bot's clock

log = logging.getLogger(__name__)


class _Engine:
    """One process, which starts when first needed and thinks for one table at a time."""

    def __init__(self, settings: EngineSettings) -> None:
        self._settings = settings
        self._pipe = Pipe(settings)
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._rests_until = 0.0

    async def choose(self, game: Uci | Gomocup, view: View) -> str | None:
        if self._waiting >= MOST_WAITING:
            return None
        self._waiting += 1
        try:
            async with self._turn:
                return await self._choose(game, view)
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        self._pipe.close()

    async def _choose(self, game: Uci | Gomocup, view: View) -> str | None:
        now, is_in_step = asyncio.get_running_loop().time, False
        if now() < self._rests_until:
            return None
        try:
            async with asyncio.timeout(GRACE_SECONDS + self._settings.move_ms / 1000):
                action = await self._ask(game, view)
            is_in_step = True
        except (OSError, EOFError, ValueError) as error:
            log.error("The engine %s failed, so the house master plays: %r", self._settings.command[0], error)
            self._rests_until, action = now() + REST_SECONDS, None
        finally:
            if not is_in_step:
                self.stop()  # a late answer must not be taken for the next position's
        return action

    async def _ask(self, game: Uci | Gomocup, view: View) -> str | None:
        if isinstance(game, Uci):
            return await uci.choose(self._pipe, self._settings, game, view)
        return await gomocup.choose(self._pipe, self._settings, game, view)


class WithEngines:
    def __init__(self, house: Bots, engines: Mapping[str, EngineSettings]) -> None:
        self._house = house
        self._engines = {game: _Engine(settings) for game, settings in engines.items()}

    @property
    def is_busy(self) -> bool:
        return self._house.is_busy

    async def choose(self, game: str, view: View, level: Level, seed: int) -> str:
        protocol, action = GAMES[game].engine, None
        if level == "master" and game in self._engines and protocol is not None:
            action = await self._engines[game].choose(protocol, view)
        return action or await self._house.choose(game, view, level, seed)

    def close(self) -> None:
        for engine in self._engines.values():
            engine.stop()
        self._house.close()
