"""Every game of the hall, by id. The first is the one that a new player is offered."""

from importlib import import_module

from kinghall.games.spec import GameSpec

_FOLDERS = (
    "doudizhu",
    "sichuan",
    "zhajinhua",
    "paodekuai",
    "guandan",
    "shengji",
    "xiangqi",
    "gomoku",
)

GAMES: dict[str, GameSpec] = {name: import_module(f"kinghall.games.{name}.spec").SPEC for name in _FOLDERS}
