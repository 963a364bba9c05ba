"""活动: what is running, and the calendar of what is coming."""

from typing import Literal

from msgspec import Struct

from kinghall.config.rewards import EventRules, Prize
from kinghall.config.schedule import Window
from kinghall.rewards import races, tasks
from kinghall.rewards.occasion import Occasion
from kinghall.rewards.races import Standings

DAYS_AHEAD = 14


class Happening(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    title_en: str
    kind: Literal["double", "festival", "streak"]
    windows: tuple[Window, ...]  # the one that is running, if any, and those to come
    prizes: tuple[Prize, ...]
    least_streak: int
    standings: Standings | None


class EventsScreen(Struct, frozen=True):
    events: tuple[Happening, ...]
    days: tuple[tuple[str, int], ...]  # the hall's dates from today, each with the moment that it starts


def look(now: Occasion) -> EventsScreen:
    happenings = (_happening(now, name, rules) for name, rules in now.rules.events.items())
    days, day = [], now.calendar.today(now.now_ms)
    for _ in range(DAYS_AHEAD):
        days.append((now.calendar.day(day.start_ms).isoformat(), day.start_ms))
        day = now.calendar.today(day.end_ms)
    return EventsScreen(tuple(one for one in happenings if one.windows), tuple(days))


def is_due(now: Occasion) -> bool:
    """A festival's task waits to be claimed."""
    festive = (task for task in tasks.look(now).tasks if task.period in now.rules.events)
    return any(task.done == task.goal and not task.taken for task in festive)


def _happening(now: Occasion, name: str, rules: EventRules) -> Happening:
    running = now.calendar.running(rules.when, now.now_ms)
    return Happening(
        id=name,
        title=rules.title,
        title_en=rules.title_en,
        kind=rules.kind,
        windows=tuple(now.calendar.windows(rules.when, now.now_ms, DAYS_AHEAD - 1)),
        prizes=rules.prizes,
        least_streak=rules.least_streak,
        standings=races.standings(now, name, running) if running and rules.kind == "streak" else None,
    )
