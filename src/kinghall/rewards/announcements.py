"""Notices, events and pack drops that the host makes while the hall runs. No node keeps a copy."""

import dataclasses
from collections.abc import Sequence
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, select

from kinghall.config.rewards import EventRules, NoticeRules, PackRules
from kinghall.config.schedule import Window
from kinghall.config.settings import Settings
from kinghall.rewards import terms
from kinghall.rewards.terms import Terms
from kinghall.store.schema import races, streaks
from kinghall.store.schema.host import announcements
from kinghall.store.statement import Statement

Kind: TypeAlias = Literal["notice", "event", "drop"]

_UNENDED = Statement(
    select(announcements)
    .where(announcements.c.ends_ms > bindparam("now"))
    .order_by(announcements.c.starts_ms, announcements.c.id)
)


class Announcement(Struct, frozen=True):
    id: str
    kind: Kind
    starts_ms: int
    ends_ms: int
    rules: str  # JSON


def unended(connection: Connection, now_ms: int) -> list[Announcement]:
    return [Announcement(*row) for row in _UNENDED.rows(connection, now=now_ms)]


def laid_over(connection: Connection, settings: Settings, now_ms: int) -> Settings:
    """The settings, as if the announcements, and the terms of what has begun, were in the config file."""
    return laid_over_each(connection, settings, [now_ms])[0]


def laid_over_each(connection: Connection, settings: Settings, moments_ms: Sequence[int]) -> list[Settings]:
    """The same for each of many moments, with two queries."""
    first_ms = min(moments_ms, default=0)
    made, stored = unended(connection, first_ms), terms.unended(connection, first_ms)
    by_moment = [
        (tuple([one for one in made if one.ends_ms > now_ms]), terms.in_force(stored, now_ms))
        for now_ms in moments_ms
    ]
    laid = {then: _with(settings, *then) for then in set(by_moment)}
    return [laid[then] for then in by_moment]


def _with(settings: Settings, made: Sequence[Announcement], held: tuple[Terms, ...]) -> Settings:
    begun_events, begun_tasks = terms.decoded(held)
    events, notices = settings.rewards.events | begun_events, dict(settings.rewards.notices)
    for one in made:
        if one.kind == "event":
            events[one.id] = msgspec.json.decode(one.rules, type=EventRules)
        elif one.kind == "notice":
            notices[one.id] = msgspec.json.decode(one.rules, type=NoticeRules)
    rewards = replace(
        settings.rewards, events=events, notices=notices, tasks=settings.rewards.tasks | begun_tasks
    )
    return dataclasses.replace(settings, rewards=rewards)


def drops(connection: Connection, now_ms: int) -> list[tuple[Window, PackRules]]:
    return [
        (Window(one.starts_ms, one.ends_ms), msgspec.json.decode(one.rules, type=PackRules))
        for one in unended(connection, now_ms)
        if one.kind == "drop"
    ]


def make(
    connection: Connection, name: str, kind: Kind, window: Window, rules: NoticeRules | EventRules | PackRules
) -> None:
    starts_ms = window.start_ms
    if kind == "drop":  # a drop is known by its moment, and the hall's own fall on whole minutes
        just_before = announcements.c.starts_ms.between(starts_ms - 59_999, starts_ms)
        taken = connection.scalars(select(announcements.c.starts_ms).where(just_before))
        starts_ms = min([starts_ms, *taken]) - 1
    row = Announcement(name, kind, starts_ms, window.end_ms, msgspec.json.encode(rules).decode())
    connection.execute(announcements.insert(), msgspec.structs.asdict(row))


def withdraw(connection: Connection, name: str, now_ms: int) -> bool:
    """False if it is over. What players have taken stays theirs, and a race pays nobody."""
    running = announcements.update().filter_by(id=name).where(announcements.c.ends_ms > now_ms)
    if not connection.execute(running.values(ends_ms=0)).rowcount:
        return False
    connection.execute(streaks.delete().where(streaks.c.race_id.startswith(f"race-{name}-")))
    connection.execute(races.delete().where(races.c.id.startswith(f"race-{name}-")))
    return True
