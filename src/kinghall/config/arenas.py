"""Each game's own arenas, with the host's changes."""

from collections.abc import Collection, Mapping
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


def close(arenas: dict[str, tuple[Arena, ...]], closed: Collection[str]) -> dict[str, tuple[Arena, ...]]:
    """Those left open. One that is followed by a closed one has no ceiling, so that nobody is too rich."""
    for name in closed:
        higher = [f"{game}.{arena.id}" for game, ladder in arenas.items() for arena in ladder[1:]]
        if name not in (*arenas, *higher):
            raise ConfigError(
                "closed", "{name} is no game, nor an arena above a game's first", name=repr(name)
            )
    kept = {}
    for game in (game for game in arenas if game not in closed):
        is_open = [f"{game}.{arena.id}" not in closed for arena in arenas[game]]
        kept[game] = tuple(
            arena if next_is_open else msgspec.structs.replace(arena, max_gold=None)
            for arena, own, next_is_open in zip(arenas[game], is_open, [*is_open[1:], True], strict=True)
            if own
        )
    if not kept:
        raise ConfigError("closed", "at least one game must stay open")
    return kept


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
        raise ConfigError(f"{key}.min_gold", "must cover the fee and a stack of {stack}", stack=least_stack)
    if arena.cap < least_stack:
        raise ConfigError(f"{key}.cap", "must allow a stack of {stack}", stack=least_stack)
    if not arena.admits(arena.min_gold):
        raise ConfigError(f"{key}.max_gold", "is below min_gold, which is {least}", least=arena.min_gold)
    return arena
