"""Someone else's program in a duel. No house bot stands in for it, or the figures would not be its own."""

import asyncio
import os
import shlex
from typing import Any

from kinghall.bots.program import Program, ProgramError, Question
from kinghall.games.duel import Outsider
from kinghall.games.rules import Refusal, Seat
from kinghall.games.spec import GameSpec
from kinghall.world import HostError


class Challenger(Outsider):
    """Each seat keeps its process for the whole duel, in which it meets every deal once."""

    def __init__(self, command: str, move_seconds: float) -> None:
        self._name, self._command, self._move_seconds = command, _words(command), move_seconds
        self._seated: dict[Seat, Program] = {}
        self._runner = asyncio.Runner()

    def act(self, game: GameSpec, state: Any, seat: Seat) -> str:
        if seat not in self._seated:
            self._seated[seat] = Program(self._command, is_heard=True)
        try:
            action = self._runner.run(
                self._seated[seat].ask(Question.of(game, state, seat), self._move_seconds)
            )
        except ProgramError as error:
            raise HostError("{program} failed: {cause}", program=self._name, cause=error) from None
        if isinstance(verdict := game.rules.apply(state, seat, action), Refusal):
            raise HostError(
                "{program} said {action}, which the rules refuse: {cause}",
                program=self._name,
                action=repr(action),
                cause=game.codec.explain(verdict),
            )
        return action

    def close(self) -> None:
        with self._runner:
            for program in self._seated.values():
                self._runner.run(program.close())


def _words(command: str) -> list[str]:
    """Split as a shell would, but on Windows a backslash is part of a path."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        words = []
    if not words:
        raise HostError("{command} is not a command.", command=repr(command))
    return words
