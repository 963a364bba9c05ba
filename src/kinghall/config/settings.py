"""Everything that the host may set in the config file. See docs/config.md."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct

from kinghall.config import arenas
from kinghall.config.arenas import Amount
from kinghall.config.reading import ConfigError, convert, read_toml, require_known
from kinghall.games.arena import Arena
from kinghall.games.game import Bank, TurnLimit
from kinghall.games.registry import GAMES
from kinghall.world import HostError


class _File(Struct, forbid_unknown_fields=True):
    public_url: str = ""
    starting_gold: Amount = 10_000
    turn_seconds: dict[str, Any] = {}
    arenas: dict[str, Any] = {}


@dataclass(frozen=True)
class Settings:
    public_url: str | None
    starting_gold: int
    timings: dict[str, TurnLimit | Bank]
    arenas: dict[str, tuple[Arena, ...]]


def load(path: Path | None) -> Settings:
    try:
        return settle(read_toml(path) if path else {})
    except ConfigError as error:
        raise HostError(f"{path}: {error}") from None


def settle(table: dict[str, Any]) -> Settings:
    """The defaults, with the host's table laid over them."""
    file = convert(table, _File, "")
    return Settings(
        public_url=_origin(file.public_url) if file.public_url else None,
        starting_gold=file.starting_gold,
        timings=_timings(file.turn_seconds),
        arenas=arenas.resolve(file.arenas),
    )


def _origin(url: str) -> str:
    """Spelled as a browser spells it in an Origin header."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise ConfigError("public_url", f"not an address: {error}") from None
    plain = re.fullmatch(r"[a-z0-9.:_-]+", host) and not parts.path.strip("/") and not parts.query
    if parts.scheme not in ("http", "https") or not plain:
        raise ConfigError("public_url", "expected an address with no path, like https://hall.example.com")
    usual_port = port in (None, {"http": 80, "https": 443}[parts.scheme])
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{'' if usual_port else f':{port}'}"


def _timings(turn_seconds: dict[str, Any]) -> dict[str, TurnLimit | Bank]:
    timings = {name: game.profile.timing for name, game in GAMES.items()}
    bounded: Any = Annotated[int, Meta(ge=1, le=86_400)]
    for game, value in turn_seconds.items():
        require_known(game, list(GAMES), "turn_seconds")
        seconds = convert(value, bounded, f"turn_seconds.{game}")
        timings[game] = msgspec.structs.replace(timings[game], seconds=seconds)
    return timings
