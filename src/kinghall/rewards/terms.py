"""A task or an event that has been played in keeps its rules until its period ends."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, select

from kinghall.config.rewards import EventRules, TaskRules
from kinghall.config.settings import Settings
from kinghall.rewards import tasks
from kinghall.store.rows import Rows
from kinghall.store.schema import terms
from kinghall.store.statement import Statement

_UNENDED = Statement(select(terms).where(terms.c.ends_ms > bindparam("now")))
_PUT = Rows(terms, on_conflict="overwrite")


class Terms(NamedTuple):
    kind: Literal["event", "task"]
    name: str
    starts_ms: int
    ends_ms: int
    rules: str  # JSON


def unended(connection: Connection, now_ms: int) -> list[Terms]:
    return [Terms(*row) for row in _UNENDED.rows(connection, now=now_ms)]


def in_force(stored: Iterable[Terms], now_ms: int) -> tuple[Terms, ...]:
    return tuple([one for one in stored if one.starts_ms <= now_ms < one.ends_ms])


@lru_cache(8)
def decoded(held: tuple[Terms, ...]) -> tuple[dict[str, EventRules], dict[str, TaskRules]]:
    return (
        {one.name: msgspec.json.decode(one.rules, type=EventRules) for one in held if one.kind == "event"},
        {one.name: msgspec.json.decode(one.rules, type=TaskRules) for one in held if one.kind == "task"},
    )


def fix(connection: Connection, settings: Settings, now_ms: int) -> None:
    """Store the rules of whatever is running and has none stored."""
    stored, rules, calendar = unended(connection, now_ms), settings.rewards, settings.calendar
    # A hand may be counted a little late, and must not bring back the period before.
    taken = {one[:2] for one in stored if one.starts_ms <= now_ms + 3_600_000}
    events = [
        ("event", name, calendar.running(event.when, now_ms), event) for name, event in rules.events.items()
    ]
    periodic = [
        ("task", name, tasks.window_of(settings, task, now_ms), task)
        for name, task in rules.tasks.items()
        if task.period != "lasting"
    ]
    fresh = [
        (kind, name, *window, msgspec.json.encode(own).decode())
        for kind, name, window, own in (*events, *periodic)
        if window and (kind, name) not in taken
    ]
    _PUT.write(connection, fresh)
