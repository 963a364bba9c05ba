"""The defaults, as the commented TOML that `kinghall config` prints. The hall reads this same text."""

import json
import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.games.spec import GameSpec

_ARENAS = """\
# Arenas: wanderer (初入江湖), known (小有名气), renowned (名动一方) and legend (一代宗师).
# `cap` is the largest stack, and a `max_gold` of 0 is no limit. `bots` is "novice", "adept" or "master".
"""
_ENGINES = """\
# A UCI or Gomocup engine can play in the place of a board game's master: see docs/hosts/config.md.
# [engines.GAME]
# command = ["/path/to/engine"]

# Any program can play as one level of a game's bots: see docs/developers/own-bots.md.
# [programs.GAME.master]
# command = ["python3", "/path/to/bot.py"]
"""


def text() -> str:
    specs = GAMES.values()
    clocks = "".join(f"{spec.id} = {spec.timing.seconds}\n" for spec in specs)
    parts = [
        _file("config", "hall.toml"),
        f"# Seconds for a turn, or on each side's chess clock.\n[turn_seconds]\n{clocks}",
        _ENGINES,
        _ARENAS + "\n".join(_arena(spec, arena) for spec in specs for arena in spec.arenas),
        _file("config", "contests.toml"),
        _file("config", "rewards.toml"),
        *(_game_tasks(spec) for spec in specs),
    ]
    return "\n".join(parts)


def commented_out() -> str:
    """Sets nothing, so a later release's defaults apply. The headings stay, to keep each key in its table."""
    return re.sub(r"^(?=[^#[\n])", "#", text(), flags=re.MULTILINE)


@cache
def table() -> dict[str, Any]:
    return tomllib.loads(text())


def _game_tasks(spec: GameSpec) -> str:
    heading, _, tasks = _file(f"games/{spec.id}", "tasks.toml").partition("\n")
    return f"{heading} counts: {', '.join(spec.counters)}\n{tasks}"


def _arena(spec: GameSpec, arena: Arena) -> str:
    options = msgspec.to_builtins(msgspec.convert(arena.rules, spec.options_type))
    rules = ", ".join(f"{name} = {json.dumps(value)}" for name, value in options.items())
    amounts = ("base", "fee", "min_gold", "max_gold", "cap")
    lines = [f"{name} = {getattr(arena, name) or 0:_}" for name in amounts]
    return "\n".join(
        [f"[arenas.{spec.id}.{arena.id}]", *lines, f'bots = "{arena.bots}"', f"rules = {{ {rules} }}\n"]
    )


def _file(folder: str, name: str) -> str:
    return (files("kinghall") / folder / name).read_text(encoding="utf-8")
