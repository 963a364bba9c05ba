"""The hall's days, and when things happen in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Annotated, NamedTuple
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct

HOUR_MS = 3_600_000
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

# A finished hand asks about one moment for each of its players and each of their tasks.
_remembered = lru_cache(64)


class Window(NamedTuple):
    """From `start_ms`, and up to but not including `end_ms`."""

    start_ms: int
    end_ms: int


class When(Struct, frozen=True, forbid_unknown_fields=True):
    on: Annotated[tuple[str, ...], Meta(min_length=1)]
    hours: Annotated[float, Meta(gt=0, le=24 * 62)]
    at: str = "00:00"

    def __post_init__(self) -> None:
        if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", self.at):
            raise ValueError(f"`at` is a time like 20:30, not {self.at!r}")
        for day in self.on:
            if day not in ("daily", *WEEKDAYS) and not _is_date(day):
                raise ValueError(f"`on` takes daily, mon to sun, 01-31 or 2027-01-31, not {day!r}")

    def starts_on(self, day: date) -> bool:
        return any(
            one in ("daily", WEEKDAYS[day.weekday()], day.isoformat(), day.isoformat()[5:]) for one in self.on
        )


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo

    @_remembered
    def day(self, at_ms: int) -> date:
        return datetime.fromtimestamp(at_ms // 1000, self.zone).date()

    @_remembered
    def today(self, at_ms: int) -> Window:
        return self._window(datetime.combine(self.day(at_ms), time()), 24)

    @_remembered
    def week(self, at_ms: int) -> Window:
        """From Monday."""
        day = self.day(at_ms)
        return self._window(datetime.combine(day - timedelta(day.weekday()), time()), 24 * 7)

    def running(self, when: When, at_ms: int) -> Window | None:
        return next((one for one in self.windows(when, at_ms, 0) if one.start_ms <= at_ms), None)

    def windows(self, when: When, at_ms: int, days_ahead: int) -> Iterator[Window]:
        """Those that have not ended, earliest first."""
        return (one for one in self._around(when, self.day(at_ms), days_ahead) if one.end_ms > at_ms)

    @_remembered
    def _around(self, when: When, today: date, days_ahead: int) -> tuple[Window, ...]:
        at = time(*map(int, when.at.split(":")))  # type: ignore[arg-type]
        days = (today + timedelta(offset) for offset in range(-int(when.hours // 24) - 1, days_ahead + 1))
        return tuple(
            self._window(datetime.combine(day, at), when.hours) for day in days if when.starts_on(day)
        )

    def _window(self, start: datetime, hours: float) -> Window:
        """By the wall clock, so that a day ends at midnight even when the clocks change."""
        ends = (start, start + timedelta(hours=hours))
        return Window(*(round(moment.replace(tzinfo=self.zone).timestamp() * 1000) for moment in ends))


def _is_date(text: str) -> bool:
    full = f"2000-{text}" if len(text) == 5 else text  # a leap year
    try:
        return date.fromisoformat(full).isoformat() == full
    except ValueError:
        return False
