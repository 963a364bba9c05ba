"""Asking a Gomocup engine for a move. Each question has the whole board, since tables take turns at it."""

import re

from kinghall.bots.pipe import Pipe
from kinghall.config.engines import EngineSettings
from kinghall.games.boardgame.engines import Gomocup
from kinghall.games.rules import View

_OWN, _RIVALS = 1, 2
_NO_LIMIT_MS = 2**31 - 1
_MOVE = re.compile(r"(?:SUGGEST +)?([0-9]{1,3}) *, *([0-9]{1,3})")
_OTHER_ANSWER = re.compile(r"OK|(ERROR|UNKNOWN)\b.*")


async def choose(pipe: Pipe, settings: EngineSettings, game: Gomocup, view: View) -> str | None:
    if (stones := game.position(view)) is None:
        return None
    # An engine need not know RESTART, and is then started afresh.
    if pipe.is_open and await _ask(pipe, "RESTART") != "OK":
        pipe.close()
    if not pipe.is_open:
        await pipe.open()
        if (answer := await _ask(pipe, f"START {stones.side}")) != "OK":
            raise ValueError(f"it answered START with {answer[:80]!r}")
    terms = {"timeout_turn": settings.move_ms, "timeout_match": 0, "time_left": _NO_LIMIT_MS}
    told = {**settings.options, **terms, "rule": stones.rule}
    answer = await _ask(
        pipe,
        *(f"INFO {name} {int(value) if isinstance(value, bool) else value}" for name, value in told.items()),
        "BOARD",
        *(
            f"{x},{y},{_RIVALS if (len(stones.placed) - at) % 2 else _OWN}"
            for at, (x, y) in enumerate(stones.placed)
        ),
        "DONE",
    )
    move = _MOVE.fullmatch(answer)
    if move is None or (action := game.action(view, int(move[1]), int(move[2]))) is None:
        raise ValueError(f"its move {answer[:80]!r} is not legal")
    return action


async def _ask(pipe: Pipe, *commands: str) -> str:
    """Its answer, past any banner, MESSAGE or DEBUG."""
    await pipe.say(commands, "\r\n")
    while True:
        line = (await pipe.hear()).upper()
        if _MOVE.fullmatch(line) or _OTHER_ANSWER.fullmatch(line):
            return line
