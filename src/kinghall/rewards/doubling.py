"""Double gold, from a 双倍卡 or an event. The two do not stack."""

from kinghall.config.rewards import Prize
from kinghall.rewards.occasion import Occasion


def doubled_until_ms(now: Occasion) -> int | None:
    events = (event for event in now.rules.events.values() if event.kind == "double")
    windows = (now.calendar.running(event.when, now.now_ms) for event in events)
    until_ms = max([now.get("double"), *(window.end_ms for window in windows if window)])
    return until_ms if until_ms > now.now_ms else None


def boosted(now: Occasion, prize: Prize) -> Prize:
    return with_gold_percent(prize, 200) if doubled_until_ms(now) else prize


def with_gold_percent(prize: Prize, percent: int) -> Prize:
    return {asset: amount * percent // 100 if asset == "gold" else amount for asset, amount in prize.items()}
