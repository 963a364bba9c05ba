"""Everything that the host may set in the config file. See docs/hosts/config.md."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Meta, Struct

from kinghall.config import arenas, defaults, engines, overlay
from kinghall.config.arenas import Amount
from kinghall.config.contests import DuplicateRules, TournamentRules
from kinghall.config.engines import EngineSettings
from kinghall.config.reading import ConfigError, convert, read_toml, require_known
from kinghall.config.rewards import RewardRules
from kinghall.config.schedule import Calendar
from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.games.spec import Bank, TurnLimit
from kinghall.world import HostError

_Days = Annotated[int, Meta(ge=0, le=36_500)]


class Keeping(Struct, frozen=True):
    """How long before pruning; 0 is for ever."""

    journal_days: int
    guest_days: int
    unplayed_guest_days: int


class _File(Struct, forbid_unknown_fields=True):
    public_url: str
    trusted_proxies: list[str]
    time_zone: str
    starting_gold: Amount
    always_apart: bool
    keep_journal_days: _Days
    keep_guest_days: _Days
    keep_unplayed_guest_days: _Days
    turn_seconds: dict[str, Any]
    arenas: dict[str, Any]
    engines: dict[str, Any] = {}


@dataclass(frozen=True)
class Settings:
    public_url: str | None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...]
    calendar: Calendar
    starting_gold: int
    always_apart: bool
    keeping: Keeping
    timings: dict[str, TurnLimit | Bank]
    arenas: dict[str, tuple[Arena, ...]]
    engines: dict[str, EngineSettings]
    rewards: RewardRules
    tournaments: dict[str, TournamentRules]
    duplicate: DuplicateRules
    load_address: IPv4Address | IPv6Address | None = None  # from `--allow-load`, never from the file


def load(path: Path | None) -> Settings:
    try:
        return settle(read_toml(path) if path else {})
    except ConfigError as error:
        raise HostError(f"{path}: {error}") from None


def settle(table: dict[str, Any]) -> Settings:
    """The defaults, with the host's table laid over them."""
    own = {name: value for name, value in (defaults.table() | table).items() if name not in overlay.SECTIONS}
    file = convert(own, _File, "")
    tournaments, duplicate = overlay.contest_rules(table)
    return Settings(
        public_url=origin(file.public_url, "public_url") if file.public_url else None,
        trusted_proxies=tuple(map(_proxy, file.trusted_proxies)),
        calendar=_calendar(file.time_zone),
        starting_gold=file.starting_gold,
        always_apart=file.always_apart,
        keeping=Keeping(file.keep_journal_days, file.keep_guest_days, file.keep_unplayed_guest_days),
        timings=_timings(file.turn_seconds),
        arenas=arenas.resolve(file.arenas),
        engines=engines.resolve(file.engines),
        rewards=overlay.reward_rules(table),
        tournaments=tournaments,
        duplicate=duplicate,
    )


def _proxy(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text.strip(), strict=False)
    except ValueError:
        raise ConfigError("trusted_proxies", f"expected an address or a range, not {text!r}") from None


def _calendar(zone: str) -> Calendar:
    try:
        return Calendar(ZoneInfo(zone))
    except (KeyError, ValueError, OSError):
        raise ConfigError("time_zone", f"expected a zone like Asia/Shanghai, not {zone!r}") from None


def origin(url: str, key: str) -> str:
    """Spelled as a browser spells it in an Origin header."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise ConfigError(key, f"not an address: {error}") from None
    plain = re.fullmatch(r"[a-z0-9.:_-]+", host) and not parts.path.strip("/") and not parts.query
    if parts.scheme not in ("http", "https") or not plain:
        raise ConfigError(key, "expected an address with no path, like https://hall.example.com")
    usual_port = port in (None, {"http": 80, "https": 443}[parts.scheme])
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{'' if usual_port else f':{port}'}"


def _timings(turn_seconds: dict[str, Any]) -> dict[str, TurnLimit | Bank]:
    timings = {name: game.timing for name, game in GAMES.items()}
    bounded: Any = Annotated[int, Meta(ge=1, le=86_400)]
    for game, value in turn_seconds.items():
        require_known(game, list(GAMES), "turn_seconds")
        seconds = convert(value, bounded, f"turn_seconds.{game}")
        timings[game] = msgspec.structs.replace(timings[game], seconds=seconds)
    return timings
