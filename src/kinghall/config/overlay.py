"""The host's settings for rewards and contests, laid over the defaults."""

import re
from typing import Any

from kinghall.config import defaults
from kinghall.config.contests import DuplicateRules, TournamentRules
from kinghall.config.reading import ConfigError, convert
from kinghall.config.rewards import EventRules, NoticeRules, OfferRules, RewardRules, TaskRules, Titled
from kinghall.games.registry import GAMES

SECTIONS = (*RewardRules.__struct_fields__, "tournaments", "duplicate")

_LISTS: dict[str, type[Titled]] = {
    "tasks": TaskRules,
    "offers": OfferRules,
    "events": EventRules,
    "notices": NoticeRules,
    "tournaments": TournamentRules,
}
_PERIODS = ("daily", "weekly", "lasting")


def reward_rules(changes: dict[str, Any]) -> RewardRules:
    sections = {}
    for name in RewardRules.__struct_fields__:
        default, changed = (
            defaults.table().get(name, {}),
            convert(changes.get(name, {}), dict[str, Any], name),
        )
        sections[name] = _entries(name, default, changed) if name in _LISTS else default | changed
    removed = defaults.table()["events"].keys() - sections["events"].keys()
    sections["tasks"] = {name: task for name, task in sections["tasks"].items() if task.period not in removed}
    rules = convert(sections, RewardRules, "")
    for name, task in rules.tasks.items():
        _check_task(task, rules, f"tasks.{name}")
    return rules


def contest_rules(changes: dict[str, Any]) -> tuple[dict[str, TournamentRules], DuplicateRules]:
    listed, own = (
        convert(changes.get(name, {}), dict[str, Any], name) for name in ("tournaments", "duplicate")
    )
    tournaments = _entries("tournaments", defaults.table()["tournaments"], listed)
    for name, tournament in tournaments.items():
        _require(tournament.game, list(GAMES), f"tournaments.{name}.game")
    duplicate = convert(defaults.table()["duplicate"] | own, DuplicateRules, "duplicate")
    _require(duplicate.game, list(GAMES), "duplicate.game")
    return tournaments, duplicate


def _entries(section: str, default: dict[str, Any], changed: dict[str, Any]) -> dict[str, Any]:
    entries = {}
    for name in default | changed:
        key = f"{section}.{name}"
        if not re.fullmatch(r"[a-z0-9_]{1,40}", name) or name in _PERIODS:
            raise ConfigError(key, "an id has up to 40 of a-z, 0-9 and _, and is not the name of a period")
        fields = default.get(name, {}) | convert(changed.get(name, {}), dict[str, Any], key)
        if convert(fields.pop("enabled", True), bool, f"{key}.enabled"):
            entries[name] = convert(fields, _LISTS[section], key)
    return entries


def _check_task(task: TaskRules, rules: RewardRules, key: str) -> None:
    festivals = [name for name, event in rules.events.items() if event.kind == "festival"]
    _require(task.period, [*_PERIODS, *festivals], f"{key}.period")
    if task.game is not None:
        _require(task.game, list(GAMES), f"{key}.game")
    own = GAMES[task.game].counters if task.game else ()
    _require(task.counter, ["hands", "wins", *own], f"{key}.counter")


def _require(value: str, known: list[str], key: str) -> None:
    if value not in known:
        raise ConfigError(
            key, "it cannot be {value}; choose from {names}", value=repr(value), names=", ".join(known)
        )
