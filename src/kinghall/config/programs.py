"""Other people's bots that the host has installed, by game and level."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args

from msgspec import Meta

from kinghall.config.engines import Command, found
from kinghall.config.reading import convert, require_known
from kinghall.games.arena import Level
from kinghall.games.registry import GAMES


class ProgramSettings(Command, frozen=True):
    move_ms: Annotated[int, Meta(ge=1, le=20_000)] = 2_000
    start_ms: Annotated[int, Meta(ge=0, le=30_000)] = 5_000  # more, for a process's first answer
    most_processes: Annotated[int, Meta(ge=1, le=1_000)] = 16


def resolve(table: Mapping[str, Any]) -> dict[tuple[str, str], ProgramSettings]:
    programs = {}
    for game, levels in table.items():
        require_known(game, list(GAMES), "programs")
        for level, entry in convert(levels, dict[str, Any], f"programs.{game}").items():
            require_known(level, list(get_args(Level)), f"programs.{game}")
            programs[game, level] = found(entry, ProgramSettings, f"programs.{game}.{level}")
    return programs
