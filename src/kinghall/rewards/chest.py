"""对局礼: a chest for every few finished hands, won or lost."""

from msgspec import Struct

from kinghall.config.rewards import Prize
from kinghall.rewards.doubling import boosted
from kinghall.rewards.occasion import Claim, Occasion, Ordinal, Outcome
from kinghall.world import DeniedError


class OpenChest(Claim, frozen=True):
    number: Ordinal


class ChestScreen(Struct, frozen=True, kw_only=True):
    number: int  # of the next chest to open
    ready: int
    hands: int  # toward the next one
    hands_needed: int
    earned_today: int
    per_day: int
    prize: Prize


def look(now: Occasion) -> ChestScreen:
    rules, opened = now.rules.chest, now.get("chests opened")
    return ChestScreen(
        number=opened,
        ready=now.get("chests earned") - opened,
        hands=now.get("chest hands"),
        hands_needed=rules.hands,
        earned_today=now.get_in(now.today.toordinal(), "chests today"),
        per_day=rules.per_day,
        prize=boosted(now, rules.prize),
    )


def is_due(now: Occasion) -> bool:
    return now.get("chests earned") > now.get("chests opened")


def count_hand(now: Occasion) -> None:
    rules, day = now.rules.chest, now.today.toordinal()
    if now.get_in(day, "chests today") >= rules.per_day:
        return
    now.add("chest hands")
    if now.get("chest hands") >= rules.hands:
        now.put("chest hands", 0)
        now.add("chests earned")
        now.add_in(day, "chests today")


def open_chest(now: Occasion, claim: OpenChest) -> Outcome:
    if earlier := now.repeat(key := now.key("chest", claim.number)):
        return earlier
    screen = look(now)
    if claim.number != screen.number or not screen.ready:
        raise DeniedError("not_ready")
    now.add("chests opened")
    return now.pay(key, screen.prize)
