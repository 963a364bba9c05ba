"""任务: daily, weekly and festival tasks, and lasting achievements."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from msgspec import Struct

from kinghall.config.rewards import Prize, TaskRules
from kinghall.config.schedule import Window
from kinghall.config.settings import Settings
from kinghall.players import tallies
from kinghall.rewards.doubling import boosted
from kinghall.rewards.occasion import Claim, Id, Occasion, Ordinal, Outcome
from kinghall.world import DeniedError

Running: TypeAlias = tuple[str, str, int]  # its name in a player's progress, its counter, and when it began

_FOREVER = Window(0, 0)


class FinishTask(Claim, frozen=True):
    task: Id
    start_ms: Ordinal


class Task(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    title_en: str
    period: str  # daily, weekly, lasting, or a festival's id
    game: str | None
    start_ms: int
    end_ms: int  # 0 for an achievement
    done: int
    goal: int
    prize: Prize
    taken: bool


class TasksScreen(Struct, frozen=True):
    tasks: tuple[Task, ...]


def look(now: Occasion) -> TasksScreen:
    lifetime = tallies.of(now.connection, now.player_id)

    def entry(name: str, rules: TaskRules, window: Window) -> Task:
        done = now.get_in(window.start_ms, f"task {name}")
        if window == _FOREVER:
            done += sum(_gain(rules, game, counts) for game, counts in lifetime.items())
        paid = now.repeat(now.key("task", name, window.start_ms)) if done >= rules.goal else None
        return Task(
            id=name,
            title=rules.title,
            title_en=rules.title_en,
            period=rules.period,
            game=rules.game,
            start_ms=window.start_ms,
            end_ms=window.end_ms,
            done=min(done, rules.goal),
            goal=rules.goal,
            prize=paid.prize if paid else boosted(now, rules.prize),
            taken=paid is not None,
        )

    tasks = now.rules.tasks.items()
    return TasksScreen(
        tuple(
            entry(name, rules, window)
            for name, rules in tasks
            if rules.game in (None, *now.settings.open_arenas)
            and (window := window_of(now.settings, rules, now.now_ms))
        )
    )


def is_due(now: Occasion) -> bool:
    return any(task.done == task.goal and not task.taken for task in look(now).tasks)


def running(settings: Settings, game: str, now_ms: int, *, in_room: bool) -> list[Running]:
    """The tasks that a hand of this game can advance. An arena's hand reaches achievements by the tallies."""
    return [
        (f"task {name}", rules.counter, window.start_ms)
        for name, rules in settings.rewards.tasks.items()
        if rules.game in (None, game)
        and (in_room or rules.period != "lasting")
        and (window := window_of(settings, rules, now_ms))
    ]


def count_hand(now: Occasion, tasks: Iterable[Running], counts: Mapping[str, int]) -> None:
    for name, counter, start_ms in tasks:
        if gain := counts.get(counter):
            now.add_in(start_ms, name, gain)


def finish(now: Occasion, claim: FinishTask) -> Outcome:
    if earlier := now.repeat(key := now.key("task", claim.task, claim.start_ms)):
        return earlier
    task = next(
        (one for one in look(now).tasks if (one.id, one.start_ms) == (claim.task, claim.start_ms)), None
    )
    if task is None:
        raise DeniedError("expired")
    if task.done < task.goal:
        raise DeniedError("not_ready")
    return now.pay(key, task.prize)


def _gain(rules: TaskRules, game: str, counts: Mapping[str, int]) -> int:
    return counts.get(rules.counter, 0) if rules.game in (None, game) else 0


def window_of(settings: Settings, rules: TaskRules, now_ms: int) -> Window | None:
    match rules.period:
        case "daily":
            return settings.calendar.today(now_ms)
        case "weekly":
            return settings.calendar.week(now_ms)
        case "lasting":
            return _FOREVER
    festival = settings.rewards.events.get(rules.period)
    return settings.calendar.running(festival.when, now_ms) if festival else None
