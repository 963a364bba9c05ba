"""One simulated player's rewards. The rules are those of kinghall.rewards, restated without a database."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from functools import cache
from random import Random
from typing import NamedTuple

from kinghall.config.rewards import Prize
from kinghall.config.schedule import Calendar, When
from kinghall.config.settings import Settings
from kinghall.rewards.doubling import with_gold_percent
from kinghall.rewards.occasion import MINUTE_MS


class Moment(NamedTuple):
    """The start of a sitting, on whose terms all of that sitting's claims are made."""

    at_ms: int
    day: date
    doubled: bool
    task_windows: dict[str, int]  # the start of each running task's period
    offer_windows: dict[str, int]


@cache
def window_start(calendar: Calendar, when: When, at_ms: int) -> int | None:
    window = calendar.running(when, at_ms)
    return window and window.start_ms


def moment(settings: Settings, at_ms: int) -> Moment:
    calendar, rules = settings.calendar, settings.rewards
    today = calendar.today(at_ms).start_ms
    events = {name: window_start(calendar, event.when, at_ms) for name, event in rules.events.items()}
    periods = {"daily": today, "weekly": calendar.week(at_ms).start_ms, "lasting": 1, **events}
    return Moment(
        at_ms,
        calendar.day(at_ms),
        any(events[name] for name, event in rules.events.items() if event.kind == "double"),
        {name: start for name, task in rules.tasks.items() if (start := periods[task.period])},
        {
            name: start
            for name, offer in rules.offers.items()
            if (start := window_start(calendar, offer.when, at_ms) if offer.when else today)
        },
    )


class Purse:
    def __init__(self, settings: Settings, flows: Counter[str], random: Random) -> None:
        self.gold = 0
        self.flows = flows  # gold by its source, shared with the players of the same skill
        self._rules = settings.rewards
        self._random = random
        self._bag: Counter[str] = Counter()
        self._progress: dict[str, tuple[int, int]] = {}  # a window's start, and the count within it
        self._signed: list[date] = []
        self._watered = self._ripe_ms = self._chest_hands = 0
        self.receive("login", {"gold": settings.starting_gold})
        self.receive("login", self._rules.login.newcomer)

    def receive(self, source: str, prize: Prize, percent: int = 100) -> None:
        for asset, amount in with_gold_percent(prize, percent).items():
            if asset == "gold":
                self.gold += amount
                self.flows[source] += amount
            else:
                self._bag[asset] += amount

    def count(self, name: str, window: int, more: int = 0) -> int:
        """The count within this window, before `more` is added."""
        last, before = self._progress.get(name, (window, 0))
        before = before if last == window else 0
        self._progress[name] = window, before + more
        return before

    def greet(self, day: date) -> None:
        """The day's first visit: 登录礼, and 签到 with a 补签卡 for each missed day while they last."""
        self.receive("login", self._rules.login.daily)
        if self._signed and (day - self._signed[0]).days >= 7:
            self._signed = []
        first = self._signed[0] if self._signed else day
        for number in range((day - first).days + 1):
            due = date.fromordinal(first.toordinal() + number)
            if due not in self._signed and (due == day or self._spend("mend", 1)):
                self._signed.append(due)
                self.receive("check-in", self._rules.checkin.days[number])
        if len(self._signed) == 7:
            self.receive("check-in", self._rules.checkin.full_week)

    def collect(self, now: Moment, game: str, counts: Mapping[str, int]) -> None:
        """After a sitting: chests, tasks and the tree, under a 双倍卡 if there is one."""
        percent = 200 if now.doubled or self._spend("double", 1) else 100
        self._open_chests(now, counts["hands"], percent)
        for name, window in now.task_windows.items():
            task = self._rules.tasks[name]
            if task.game in (None, game) and (gain := counts.get(task.counter)):
                before = self.count(f"task {name}", window, gain)
                if before < task.goal <= before + gain:
                    self.receive("tasks", task.prize, percent)
        self._tend_tree(now, percent)

    def shop(self, now: Moment) -> None:
        """Every 元宝 goes on gold, at the best rate on offer."""
        offers = [(name, self._rules.offers[name]) for name in now.offer_windows]
        offers = [(name, offer) for name, offer in offers if offer.currency == "ingot"]
        for name, offer in sorted(offers, key=lambda one: -one[1].goods.get("gold", 0) / one[1].price):
            window, limit = (1, 1) if offer.once else (now.offer_windows[name], offer.limit)
            while "gold" in offer.goods and self._bag["ingot"] >= offer.price:
                if self.count(f"offer {name}", window, 1) >= (limit or float("inf")):
                    break
                self._spend("ingot", offer.price)
                self.receive("shop", offer.goods)
                self.receive("shop", offer.bonus)

    def _open_chests(self, now: Moment, hands: int, percent: int) -> None:
        rules, day = self._rules.chest, now.day.toordinal()
        earned, self._chest_hands = divmod(self._chest_hands + hands, rules.hands)
        room = max(0, rules.per_day - self.count("chests", day, earned))
        if earned >= room:
            self._chest_hands = 0
        for _ in range(min(earned, room)):
            self.receive("chests", rules.prize, percent)

    def _tend_tree(self, now: Moment, percent: int) -> None:
        rules, dew = self._rules.tree, self._bag.pop("dew", 0)
        self._watered += dew
        self._ripe_ms -= dew * rules.minutes_per_dew * MINUTE_MS
        if self._ripe_ms <= now.at_ms:
            stage = [stage for stage in rules.stages if stage.dew <= self._watered][-1]
            [drop] = self._random.choices(rules.drops, [drop.weight for drop in rules.drops])
            self.receive("tree", with_gold_percent(drop.prize, stage.gold_percent), percent)
            self._ripe_ms = now.at_ms + stage.ripen_minutes * MINUTE_MS

    def _spend(self, asset: str, amount: int) -> bool:
        if has_enough := self._bag[asset] >= amount:
            self._bag[asset] -= amount
        return has_enough
