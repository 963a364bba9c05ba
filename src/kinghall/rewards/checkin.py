"""签到: seven days from the player's first check-in, and then seven more."""

from datetime import date, timedelta
from typing import Literal

from msgspec import Struct

from kinghall.config.rewards import Prize
from kinghall.rewards.occasion import Claim, Occasion, Outcome
from kinghall.world import DeniedError


class CheckIn(Claim, frozen=True):
    day: date


class MendDay(Claim, frozen=True):
    """Spends a 补签卡."""

    day: date


class CheckinDay(Struct, frozen=True):
    day: date
    prize: Prize
    state: Literal["signed", "missed", "today", "coming"]


class CheckinScreen(Struct, frozen=True):
    days: tuple[CheckinDay, ...]
    full_week: Prize  # paid with the check-in that completes all seven


def look(now: Occasion) -> CheckinScreen:
    rules, start = now.rules.checkin, _week_start(now)

    def entry(day: date, prize: Prize) -> CheckinDay:
        if now.is_paid(now.key("checkin", day)):
            return CheckinDay(day, prize, "signed")
        return CheckinDay(
            day, prize, "missed" if day < now.today else "today" if day == now.today else "coming"
        )

    days = tuple(entry(start + timedelta(offset), prize) for offset, prize in enumerate(rules.days))
    return CheckinScreen(days, rules.full_week)


def is_due(now: Occasion) -> bool:
    return not now.is_paid(now.key("checkin", now.today))


def sign(now: Occasion, claim: CheckIn | MendDay) -> Outcome:
    if earlier := now.repeat(key := now.key("checkin", claim.day)):
        return earlier
    screen, mending = look(now), isinstance(claim, MendDay)
    entry = next((entry for entry in screen.days if entry.day == claim.day), None)
    if entry is None or entry.state != ("missed" if mending else "today"):
        raise DeniedError("expired")
    if (start := screen.days[0].day.toordinal()) != now.get("checkin"):
        now.put("checkin before", now.get("checkin"))
        now.put("checkin", start)
    completes = all(other.state == "signed" for other in screen.days if other is not entry)
    return now.pay(
        key, entry.prize, screen.full_week if completes else {}, cost={"mend": 1} if mending else None
    )


def _week_start(now: Occasion) -> date:
    """The week before is looked at too, in case the clock ran ahead and has been set right."""
    starts = (now.get("checkin"), now.get("checkin before"))
    return next((date.fromordinal(one) for one in starts if 0 <= now.today.toordinal() - one < 7), now.today)
