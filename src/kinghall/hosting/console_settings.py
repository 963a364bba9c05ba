"""The settings that the console can change. They are in the database, and the config file outranks them."""

import logging
from typing import Any

import msgspec
from sqlalchemy import Connection

from kinghall.config import defaults
from kinghall.config.reading import ConfigError
from kinghall.config.settings import Settings, laid_over, settle
from kinghall.store import facts

# None of these names a program or a path, so neither the console nor a restored backup can.
KEYS = (
    *("name", "emblem", "welcome", "closed", "turn_seconds", "starting_gold", "rewards", "always_apart"),
    *("public_url", "trusted_proxies", "private", "links_carry_key", "local_name", "keep_backups"),
)

_FACT = "settings"

log = logging.getLogger(__name__)


def stored(connection: Connection) -> dict[str, Any]:
    kept = msgspec.json.decode(facts.get(connection, _FACT) or "{}", type=dict[str, Any])
    return {key: value for key, value in kept.items() if key in KEYS}


def change(connection: Connection, settings: Settings, changes: dict[str, Any]) -> None:
    """Raises `ConfigError`. What equals its default is not kept, and so follows a later release's."""
    for key in sorted(changes.keys() - set(KEYS)):
        raise ConfigError(key, "it is set only in the config file")
    wanted = _without_defaults(laid_over(stored(connection), changes), defaults.table())
    settle({}, wanted)
    settle(settings.pinned, wanted)
    facts.put(connection, _FACT, msgspec.json.encode(wanted).decode())


def apply(settings: Settings, from_console: dict[str, Any]) -> None:
    """A value that this release refuses is left out alone, so that the others, such as `private`, hold."""
    try:
        settings.adopt(settle(settings.pinned, from_console))
    except ConfigError as error:
        if (key := error.key.split(".")[0].split("[")[0]) not in from_console:
            raise
        log.warning("A setting from the console is ignored: %s", error)
        apply(settings, {name: value for name, value in from_console.items() if name != key})


def in_force(settings: Settings, from_console: dict[str, Any]) -> dict[str, Any]:
    """As the config file would spell them."""
    table = laid_over(laid_over(defaults.table(), from_console), settings.pinned)
    return {key: table[key] for key in KEYS}


def pinned(settings: Settings) -> list[str]:
    """The keys that the file or the environment has set. A table's are `turn_seconds.GAME`."""
    own = {key: value for key, value in settings.pinned.items() if key in KEYS}
    tables = [f"{key}.{part}" for key, value in own.items() if isinstance(value, dict) for part in value]
    return [*(key for key, value in own.items() if not isinstance(value, dict)), *tables]


def _without_defaults(table: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    kept = {}
    for key, value in table.items():
        if isinstance(value, dict) and isinstance(usual.get(key), dict):
            kept[key] = _without_defaults(value, usual[key])
        elif key not in usual or type(value) is not type(usual[key]) or value != usual[key]:
            kept[key] = value
    return kept
