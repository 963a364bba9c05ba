"""Writes the client's list of games from the specs. The wheel's build has only msgspec to do it with."""

import json
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from msgspec.structs import FieldInfo, fields

from kinghall.games.registry import GAMES
from kinghall.games.spec import Bank, GameSpec

_BANNER = "// Written by tools/game_list.py from the server's list of games."


def generate(folder: Path) -> None:
    """Three files, so that a table may ask about games without importing every table."""
    specs = json.dumps([describe(game) for game in GAMES.values()], ensure_ascii=False, indent=2)
    entries = [f'import {{ entry as {name} }} from "./{name}/entry";' for name in GAMES]
    files = {
        "specs.gen.json": [specs],
        "entries.gen.ts": [_BANNER, *entries, f"export const ENTRIES = {{ {', '.join(GAMES)} }};"],
        "loaders.gen.ts": [_BANNER, "export const LOADERS = {", *map(_loaders, GAMES.values()), "};"],
    }
    for name, lines in files.items():
        file, text = folder / name, "\n".join([*lines, ""]).encode()
        # `run.py dev` restarts whenever a file is written.
        if not file.exists() or file.read_bytes() != text:
            file.write_bytes(text)


def describe(game: GameSpec) -> dict[str, Any]:
    options = [_option(game, field) for field in fields(game.options_type)]
    return {
        "id": game.id,
        "name": {"zh-CN": game.name.zh, "en": game.name.en},
        "seats": list(game.seat_counts),
        "trustee": game.trustee,
        "partners": game.partners,
        "hasBank": isinstance(game.timing, Bank),
        "hasDeck": bool(game.deck),
        "options": sorted(options, key=lambda option: "choices" not in option),
        "friendlyOnly": sorted(game.room_only),
        "endsItself": game.ends_itself,
    }


def _option(game: GameSpec, field: FieldInfo) -> dict[str, Any]:
    option = {"key": field.name, "usual": game.room_defaults.get(field.name, field.default)}
    if field.type is bool:
        return option
    is_listed = get_origin(field.type) is Literal
    return option | {"choices": get_args(field.type) if is_listed else game.room_choices[field.name]}


def _loaders(game: GameSpec) -> str:
    parts = ("table", "rules", "dealing") if game.deck else ("table", "rules")
    imports = ", ".join(f'{part}: () => import("./{game.id}/{part}")' for part in parts)
    return f"  {game.id}: {{ {imports} }},"
