"""Each game's own arenas, with the host's changes."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from kinghall.config.reading import ConfigError, convert, require_known
from kinghall.games.arena import Arena, Level
from kinghall.games.registry import GAMES
from kinghall.games.spec import GameSpec

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=10**12)]


class _Changes(Struct, forbid_unknown_fields=True):
    base: Positive | UnsetType = UNSET
    fee: Amount | UnsetType = UNSET
    min_gold: Positive | UnsetType = UNSET
    max_gold: Amount | UnsetType = UNSET  # 0 for no limit, since TOML has no null
    cap: Positive | UnsetType = UNSET
    rules: dict[str, Any] = {}
    bots: Level | UnsetType = UNSET


def resolve(changes: Mapping[str, Any]) -> dict[str, tuple[Arena, ...]]:
    for game in changes:
        require_known(game, list(GAMES), "arenas")
    return {name: _of_game(game, changes.get(name, {})) for name, game in GAMES.items()}


def _of_game(spec: GameSpec, table: object) -> tuple[Arena, ...]:
    key = f"arenas.{spec.id}"
    changes = convert(table, dict[str, Any], key)
    for name in changes:
        require_known(name, [arena.id for arena in spec.arenas], key)
    return tuple(
        _changed(spec, arena, changes.get(arena.id, {}), f"{key}.{arena.id}") for arena in spec.arenas
    )


def _changed(spec: GameSpec, arena: Arena, table: object, key: str) -> Arena:
    fields = msgspec.to_builtins(convert(table, _Changes, key))
    options = convert(arena.rules | fields["rules"], spec.options_type, f"{key}.rules")
    for name in sorted(spec.room_only):
        if getattr(options, name) != getattr(spec.options_type(), name):
            raise ConfigError(f"{key}.rules.{name}", "is only for friends' rooms")
    fields["rules"] = msgspec.to_builtins(options)
    fields["max_gold"] = fields.get("max_gold", arena.max_gold) or None
    arena = msgspec.structs.replace(arena, **fields)
    least_stack = spec.least_stack * arena.base
    if arena.min_gold < least_stack + arena.fee:
        raise ConfigError(f"{key}.min_gold", f"must cover the fee and a stack of {least_stack}")
    if arena.cap < least_stack:
        raise ConfigError(f"{key}.cap", f"must allow a stack of {least_stack}")
    if not arena.admits(arena.min_gold):
        raise ConfigError(f"{key}.max_gold", f"is below min_gold, which is {arena.min_gold}")
    return arena
