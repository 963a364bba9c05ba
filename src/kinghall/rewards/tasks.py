"""任务: daily, weekly and festival tasks, and lasting achievements."""

from collections.abc import Mapping

from msgspec import Struct

from kinghall.config.rewards import Prize, TaskRules
from kinghall.config.schedule import Window
from kinghall.players import tallies
from kinghall.rewards.doubling import boosted
from kinghall.rewards.occasion import Claim, Id, Occasion, Ordinal, Outcome
from kinghall.world import DeniedError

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
        if window == _FOREVER:
            done = sum(_gain(rules, game, counts) for game, counts in lifetime.items())
        else:
            done = now.get_in(window.start_ms, f"task {name}")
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
            prize=boosted(now, rules.prize),
            taken=done >= rules.goal and now.is_paid(now.key("task", name, window.start_ms)),
        )

    tasks = now.rules.tasks.items()
    return TasksScreen(
        tuple(entry(name, rules, window) for name, rules in tasks if (window := _window(now, rules)))
    )


def is_due(now: Occasion) -> bool:
    return any(task.done == task.goal and not task.taken for task in look(now).tasks)


def count_hand(now: Occasion, game: str, counts: Mapping[str, int]) -> None:
    for name, rules in now.rules.tasks.items():
        if (gain := _gain(rules, game, counts)) and (window := _window(now, rules)) and window != _FOREVER:
            now.add_in(window.start_ms, f"task {name}", gain)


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


def _window(now: Occasion, rules: TaskRules) -> Window | None:
    match rules.period:
        case "daily":
            return now.calendar.today(now.now_ms)
        case "weekly":
            return now.calendar.week(now.now_ms)
        case "lasting":
            return _FOREVER
    return now.calendar.running(now.rules.events[rules.period].when, now.now_ms)
