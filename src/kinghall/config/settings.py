"""All that the host may set, in the config file, the environment or the console: docs/hosts/config.md."""

import os
import re
from dataclasses import dataclass, field, fields
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Meta, Struct

from kinghall.config import arenas, defaults, engines, overlay, programs, sign
from kinghall.config.arenas import Amount
from kinghall.config.contests import DuplicateRules, TournamentRules
from kinghall.config.engines import EngineSettings
from kinghall.config.programs import ProgramSettings
from kinghall.config.reading import ConfigError, convert, read_toml, require_known
from kinghall.config.rewards import RewardRules
from kinghall.config.schedule import Calendar
from kinghall.config.sign import Sign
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
    name: str
    emblem: str
    welcome: str
    private: bool
    links_carry_key: bool
    closed: list[str]
    rewards: bool
    local_name: Annotated[str, Meta(max_length=40)]
    keep_backups: Annotated[int, Meta(ge=0, le=365)]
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
    programs: dict[str, Any] = {}


@dataclass
class Settings:
    """A hall has one, which `adopt` changes while it runs. So read a setting when it is needed."""

    # The host's own table, from the file and the environment. It outranks the console.
    pinned: dict[str, Any] = field(compare=False)
    sign: Sign
    is_private: bool
    links_carry_key: bool
    has_rewards: bool
    local_name: str
    keep_backups: int
    public_url: str | None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...]
    calendar: Calendar
    starting_gold: int
    always_apart: bool
    keeping: Keeping
    timings: dict[str, TurnLimit | Bank]
    arenas: dict[str, tuple[Arena, ...]]
    open_arenas: dict[str, tuple[Arena, ...]]  # of the games that are open
    engines: dict[str, EngineSettings]
    programs: dict[tuple[str, str], ProgramSettings]  # by game and level
    rewards: RewardRules
    tournaments: dict[str, TournamentRules]
    duplicate: DuplicateRules
    load_address: IPv4Address | IPv6Address | None = None  # from `--allow-load`, never from the file

    def adopt(self, other: "Settings") -> None:
        for name in (one.name for one in fields(self) if one.name != "load_address"):
            setattr(self, name, getattr(other, name))

    def open_arena(self, game: str, arena_id: str) -> Arena | None:
        return next((one for one in self.open_arenas.get(game, ()) if one.id == arena_id), None)


def load(path: Path | None) -> Settings:
    try:
        settle(from_environment := _environment())
    except ConfigError as error:
        raise HostError("{where}: {error}", where=f"KINGHALL_{error.key.upper()}", error=error) from None
    try:
        return settle(laid_over(read_toml(path) if path else {}, from_environment))
    except ConfigError as error:
        raise HostError("{where}: {error}", where=path, error=error) from None


def laid_over(lower: dict[str, Any], upper: dict[str, Any]) -> dict[str, Any]:
    """Key by key, within tables too."""
    both = (name for name in upper if isinstance(upper[name], dict) and isinstance(lower.get(name), dict))
    return lower | upper | {name: laid_over(lower[name], upper[name]) for name in both}


def _environment() -> dict[str, Any]:
    """KINGHALL_NAME and the like, for each key that is not a table. A list has commas."""
    found: dict[str, Any] = {}
    for key, usual in defaults.table().items():
        if not isinstance(usual, dict) and (text := os.environ.get(f"KINGHALL_{key.upper()}", "").strip()):
            listed = text.replace(",", " ").split()
            found[key] = listed if isinstance(usual, list) else convert(text, type(usual), key, strict=False)
    return found


def settle(pinned: dict[str, Any], from_console: dict[str, Any] | None = None) -> Settings:
    """The defaults, then what the console has set, and then the host's own table."""
    table = laid_over(from_console or {}, pinned)
    own = {name: value for name, value in (defaults.table() | table).items() if name not in overlay.SECTIONS}
    file = convert(own, _File, "")
    tournaments, duplicate = overlay.contest_rules(table)
    every_arena = arenas.resolve(file.arenas)
    if not re.fullmatch(r"([a-z0-9]+(-[a-z0-9]+)*)?", file.local_name):
        raise ConfigError("local_name", "expected small letters, digits and hyphens")
    return Settings(
        pinned=pinned,
        sign=sign.resolve(name=file.name, emblem=file.emblem, welcome=file.welcome),
        is_private=file.private,
        links_carry_key=file.links_carry_key,
        has_rewards=file.rewards,
        local_name=file.local_name,
        keep_backups=file.keep_backups,
        public_url=origin(file.public_url, "public_url") if file.public_url else None,
        trusted_proxies=tuple(map(_proxy, file.trusted_proxies)),
        calendar=_calendar(file.time_zone),
        starting_gold=file.starting_gold,
        always_apart=file.always_apart,
        keeping=Keeping(file.keep_journal_days, file.keep_guest_days, file.keep_unplayed_guest_days),
        timings=_timings(file.turn_seconds),
        arenas=every_arena,
        open_arenas=arenas.close(every_arena, file.closed),
        engines=engines.resolve(file.engines),
        programs=programs.resolve(file.programs),
        rewards=overlay.reward_rules(table),
        tournaments=tournaments,
        duplicate=duplicate,
    )


def _proxy(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text.strip(), strict=False)
    except ValueError:
        raise ConfigError(
            "trusted_proxies", "expected an address or a range, not {text}", text=repr(text)
        ) from None


def _calendar(zone: str) -> Calendar:
    try:
        return Calendar(ZoneInfo(zone))
    except (KeyError, ValueError, OSError):
        raise ConfigError(
            "time_zone", "expected a zone like Asia/Shanghai, not {zone}", zone=repr(zone)
        ) from None


def origin(url: str, key: str) -> str:
    """Spelled as a browser spells it in an Origin header."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise ConfigError(key, "not an address: {error}", error=error) from None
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
