"""Asking a UCI engine for a move."""

import re

from kinghall.bots.pipe import Pipe
from kinghall.config.engines import EngineSettings
from kinghall.games.boardgame.engines import Uci
from kinghall.games.rules import View


async def choose(pipe: Pipe, settings: EngineSettings, game: Uci, view: View) -> str:
    if not pipe.is_open:
        await pipe.open()
        await _ask(pipe, "uciok", "uci")
        spelled = {name: str(v).lower() if isinstance(v, bool) else v for name, v in settings.options.items()}
        await _ask(pipe, "readyok", *(f"setoption name {n} value {v}" for n, v in spelled.items()), "isready")
    fen, moves = game.position(view)
    played = _renumbered(" ".join(["moves", *moves]), settings.first_rank) if moves else ""
    position = f"position fen {fen} {played}".strip()
    move = await _ask(pipe, "bestmove", position, f"go movetime {settings.move_ms}")
    if (action := game.action(view, _renumbered(move, -settings.first_rank))) is None:
        raise ValueError(f"its move {move[:20]!r} is not legal")
    return action


async def _ask(pipe: Pipe, answer: str, *commands: str) -> str:
    """The word that follows the answer, if there is one."""
    await pipe.say(commands)
    while True:
        first, second, *_ = *(await pipe.hear()).split(), "", ""
        if first == answer:
            return second


def _renumbered(moves: str, shift: int) -> str:
    return re.sub(r"[0-9]+", lambda rank: str(int(rank[0]) + shift), moves)
