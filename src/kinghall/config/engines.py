"""Engines that the host has installed, by game."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from kinghall.config.reading import ConfigError, convert, require_known
from kinghall.games.boardgame.engines import Uci
from kinghall.games.registry import GAMES

_Line = Annotated[str, Meta(pattern=r"\A[^\x00\r\n]*\Z")]


class Command(Struct, frozen=True, forbid_unknown_fields=True):
    command: Annotated[tuple[_Line, ...], Meta(min_length=1)]  # no shell reads it
    folder: _Line = ""  # in which it runs


CommandT = TypeVar("CommandT", bound=Command)


class EngineSettings(Command, frozen=True):
    move_ms: Annotated[int, Meta(ge=1, le=5_000)] = 1_000
    first_rank: Literal[0, 1] = 0  # as a UCI engine numbers them
    options: dict[_Line, _Line | int | bool] = {}


def resolve(table: Mapping[str, Any]) -> dict[str, EngineSettings]:
    for name in table:
        require_known(name, [known for known, game in GAMES.items() if game.engine], "engines")
    engines = {name: found(entry, EngineSettings, f"engines.{name}") for name, entry in table.items()}
    for name, engine in engines.items():
        if engine.first_rank and not isinstance(GAMES[name].engine, Uci):
            raise ConfigError(f"engines.{name}.first_rank", "is only for a UCI engine")
    return engines


def found(entry: object, kind: type[CommandT], key: str) -> CommandT:
    """With its program's whole path."""
    named = convert(entry, kind, key)
    if (program := shutil.which(named.command[0])) is None:
        raise ConfigError(f"{key}.command", "there is no program {program}", program=repr(named.command[0]))
    if not Path(named.folder).is_dir():
        raise ConfigError(f"{key}.folder", "there is no folder {folder}", folder=repr(named.folder))
    return replace(named, command=(str(Path(program).absolute()), *named.command[1:]))
