"""登录礼: a newcomer's gift, and gold for each day's visit."""

from datetime import date

from msgspec import Struct

from kinghall.config.rewards import Prize
from kinghall.rewards.occasion import Claim, Occasion, Outcome
from kinghall.world import DeniedError


class TakeNewcomerGift(Claim, frozen=True):
    pass


class TakeDailyGift(Claim, frozen=True):
    day: date


class LoginScreen(Struct, frozen=True):
    day: date
    newcomer: Prize
    newcomer_taken: bool
    daily: Prize
    daily_taken: bool


def look(now: Occasion) -> LoginScreen:
    rules = now.rules.login
    newcomer_taken, daily_taken = now.is_paid(now.key("newcomer")), now.is_paid(now.key("daily", now.today))
    return LoginScreen(now.today, rules.newcomer, newcomer_taken, rules.daily, daily_taken)


def is_due(now: Occasion) -> bool:
    screen = look(now)
    return not (screen.daily_taken and screen.newcomer_taken)


def take_newcomer_gift(now: Occasion, _claim: TakeNewcomerGift) -> Outcome:
    if earlier := now.repeat(key := now.key("newcomer")):
        return earlier
    now.count_network("newcomer", now.rules.caps.newcomer_gifts_per_network)
    return now.pay(key, now.rules.login.newcomer)


def take_daily_gift(now: Occasion, claim: TakeDailyGift) -> Outcome:
    if earlier := now.repeat(key := now.key("daily", claim.day)):
        return earlier
    if claim.day != now.today:
        raise DeniedError("expired")
    return now.pay(key, now.rules.login.daily)
