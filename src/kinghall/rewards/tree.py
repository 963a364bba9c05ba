"""神树: it grows with 甘露, ripens with time, and drops a prize when shaken."""

from typing import Annotated

from msgspec import Meta, Struct

from kinghall.config.rewards import Drop, Stage
from kinghall.rewards.doubling import boosted, with_gold_percent
from kinghall.rewards.occasion import MINUTE_MS, Claim, Occasion, Ordinal, Outcome
from kinghall.world import DeniedError


class WaterTree(Claim, frozen=True):
    watered: Ordinal  # the total that the page saw
    dew: Annotated[int, Meta(ge=1, le=1_000)]


class ShakeTree(Claim, frozen=True):
    number: Ordinal


class TreeScreen(Struct, frozen=True, kw_only=True):
    watered: int
    stage: int
    stages: tuple[Stage, ...]
    minutes_per_dew: int
    ripe_ms: int
    number: int  # of the next shake
    drops: tuple[Drop, ...]  # exactly what a shake would draw from now


def look(now: Occasion) -> TreeScreen:
    rules, watered = now.rules.tree, now.get("tree watered")
    stage = sum(stage.dew <= watered for stage in rules.stages) - 1
    percent = rules.stages[stage].gold_percent
    return TreeScreen(
        watered=watered,
        stage=stage,
        stages=rules.stages,
        minutes_per_dew=rules.minutes_per_dew,
        ripe_ms=_ripe_ms(now),
        number=now.get("tree shakes"),
        drops=tuple(
            Drop(drop.weight, boosted(now, with_gold_percent(drop.prize, percent))) for drop in rules.drops
        ),
    )


def is_due(now: Occasion) -> bool:
    return _ripe_ms(now) <= now.now_ms


def water(now: Occasion, claim: WaterTree) -> Outcome:
    if earlier := now.repeat(key := now.key("water", claim.watered)):
        return earlier
    screen = look(now)
    if claim.watered != screen.watered:
        raise DeniedError("expired")
    if _is_spent(now) or (screen.stage == len(screen.stages) - 1 and is_due(now)):
        raise DeniedError("needs_no_water")
    now.add("tree watered", claim.dew)
    now.put("tree ripe", max(0, screen.ripe_ms - claim.dew * screen.minutes_per_dew * MINUTE_MS))
    return now.pay(key, cost={"dew": claim.dew})


def shake(now: Occasion, claim: ShakeTree) -> Outcome:
    if earlier := now.repeat(key := now.key("tree", claim.number)):
        return earlier
    screen = look(now)
    if claim.number != screen.number or not is_due(now):
        raise DeniedError("not_ready")
    now.add("tree shakes")
    now.add_in(now.today.toordinal(), "shakes today")
    now.put("tree ripe", now.now_ms + screen.stages[screen.stage].ripen_minutes * MINUTE_MS)
    [drop] = now.dice().choices(screen.drops, [drop.weight for drop in screen.drops])
    return now.pay(key, drop.prize)


def _is_spent(now: Occasion) -> bool:
    return now.get_in(now.today.toordinal(), "shakes today") >= now.rules.tree.per_day


def _ripe_ms(now: Occasion) -> int:
    """A wait longer than any stage's was set by a clock that ran ahead, and is dropped."""
    longest_ms = (max(stage.ripen_minutes for stage in now.rules.tree.stages) + 1) * MINUTE_MS
    ripe_ms = now.get("tree ripe") if now.get("tree ripe") <= now.now_ms + longest_ms else 0
    return max(ripe_ms, now.calendar.today(now.now_ms).end_ms) if _is_spent(now) else ripe_ms
