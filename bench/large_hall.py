"""Start-up, audit, backup and pages at ten times the hands: .venv/bin/python -m bench.large_hall

Times are CPU time, and the halls take turns, so that a busy machine slows both alike. Linux only.
"""

import argparse
import asyncio
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, select

from bench import large_history, usage
from bench.large_history import ME, SETTINGS
from kinghall.games.registry import GAMES
from kinghall.history import outcomes, replays
from kinghall.meters import Timings
from kinghall.players import boards, friends, honours, profiles, sanctions
from kinghall.store import folder
from kinghall.store.schema import hand_seats
from kinghall.store.store import Store
from kinghall.upkeep.flows import Flows
from kinghall.upkeep.pulse import Pulse
from kinghall.web.admin import purses, review, screens
from kinghall.web.admin.running import DAYS_SHOWN
from kinghall.world import World

REAL_HANDS = 40
PAGE_ROUNDS = 41
CLOCK = World().clock
NOW_MS = CLOCK.now_ms()
TODAY = SETTINGS.calendar.day(NOW_MS)

Page: TypeAlias = Callable[[Store], Awaitable[object]]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def board(kind: boards.Kind, db: Connection, *, among_friends: bool = False) -> object:
    among = [ME, *friends.of(db, ME)] if among_friends else None
    return boards.board(db, kind, next(iter(GAMES)), TODAY, ME, among, sanctions.banned(NOW_MS))


def early_hand(db: Connection) -> tuple[int, str]:
    """With one full page before it."""
    own = select(hand_seats.c.ended_ms, hand_seats.c.hand_id).filter_by(player_id=ME)
    return tuple(db.execute(own.order_by(hand_seats.c.ended_ms).offset(replays.PAGE_HANDS).limit(1)).one())


def late_hand(db: Connection) -> str:
    own = select(hand_seats.c.hand_id).filter_by(player_id=ME)
    return db.execute(own.order_by(hand_seats.c.ended_ms.desc()).limit(1)).scalar_one()


def reading(look: Callable[[Connection], object]) -> Page:
    return lambda store: store.read(look)


PAGES: dict[str, Page] = {
    "board of ranks": reading(partial(board, "rank")),
    "board of gold": reading(partial(board, "gold")),
    "board of the week": reading(partial(board, "week")),
    "ranks among 200 friends": reading(partial(board, "rank", among_friends=True)),
    "gold among 200 friends": reading(partial(board, "gold", among_friends=True)),
    "newest hands": reading(lambda db: replays.past_hands(db, ME, None)),
    "oldest hands": reading(lambda db: replays.past_hands(db, ME, early_hand(db))),
    "a replay": reading(lambda db: replays.own_replay(db, ME, late_hand(db), NOW_MS)),
    "a hand's outcome": reading(lambda db: outcomes.outcome(db, ME, late_hand(db))),
    "a hand's honours": reading(lambda db: honours.of(db, ME, late_hand(db))),
    "a profile": reading(lambda db: profiles.profile(db, ME, ME, TODAY)),
    "recent table-mates": reading(lambda db: friends.table_mates(db, ME)),
    "console: queue": reading(lambda db: screens.queue(db, NOW_MS)),
    "console: sanctions": reading(lambda db: screens.in_force(db, NOW_MS)),
    "console: a player": reading(lambda db: screens.player(db, NOW_MS, ME)),
    "console: a hand": reading(lambda db: review.review(db, late_hand(db), NOW_MS)),
    "console: log": reading(lambda db: screens.log(db, NOW_MS, None)),
    "console: pulse": lambda store: Pulse(store, CLOCK, "", Timings(), lambda: 0).sample(),
    "console: gold": lambda store: Flows(store, SETTINGS.calendar).since(TODAY - timedelta(DAYS_SHOWN - 1)),
    "console: newest players": reading(lambda db: purses.find(db, "")),
    "console: a search in vain": reading(lambda db: purses.find(db, "nobody")),
    "console: a purse": reading(lambda db: purses.purse(db, NOW_MS, SETTINGS, ME, None)),
}


async def milliseconds(page: Page, store: Store) -> float:
    began = time.process_time()
    await page(store)
    return 1000 * (time.process_time() - began)


async def plan(page: Page, store: Store) -> list[str]:
    driver: Any = await store.read(lambda db: db.connection.dbapi_connection)
    statements: list[str] = []
    driver.set_trace_callback(statements.append)
    await page(store)
    driver.set_trace_callback(None)
    plans = (driver.execute(f"EXPLAIN QUERY PLAN {sql}") for sql in statements if sql.startswith("SELECT"))
    return list(dict.fromkeys(step for steps in plans for *_, step in steps))


async def compare_pages(halls: list[Path], *, with_plans: bool) -> None:
    async with AsyncExitStack() as stack:
        stores = [Store(stack.enter_context(folder.own(hall)), CLOCK) for hall in halls]
        for store in stores:
            stack.push_async_callback(store.close)
        for name, page in PAGES.items():
            rounds = [[await milliseconds(page, store) for store in stores] for _ in range(PAGE_ROUNDS)]
            few, many = map(median, zip(*rounds, strict=True))
            print(f"{name}: {few:.2f} and {many:.2f} ms: {many / few:.2f}×", flush=True)
            for step in await plan(page, stores[-1]) if with_plans else ():
                print(f"    {step}")


def kinghall(*words: object) -> "subprocess.Popen[str]":
    command = [sys.executable, "-u", "-m", "kinghall", *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def start_up(hall: Path) -> Cost:
    with kinghall("serve", "--data", hall, "--host", "127.0.0.1", "--port", 0) as process:
        try:
            assert process.stdout is not None
            next(line for line in process.stdout if "http://" in line)
            return Cost(usage.cpu_seconds(process.pid), usage.megabytes(process.pid, "VmHWM"))
        finally:
            process.terminate()
            process.communicate()


def whole_run(*words: object) -> Cost:
    """The peak is watched, since the one that `getrusage` gives starts from this process's own."""
    before, peak = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), 0.0
    with kinghall(*words) as process:
        while process.poll() is None:
            with suppress(IndexError):  # it has just ended
                peak = usage.megabytes(process.pid, "VmHWM")
            time.sleep(0.02)
        if process.returncode:
            sys.exit(process.communicate()[0])
    return Cost(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, peak)


def audit(hall: Path) -> Cost:
    return whole_run("audit", "--data", hall)


def backup(hall: Path) -> Cost:
    with tempfile.TemporaryDirectory(dir=hall.parent) as scratch:
        return whole_run("backup", Path(scratch) / "backup.zip", "--data", hall)


def compare_commands(halls: list[Path], rounds: int) -> None:
    """Python's own start would flatter a full pass, so the empty hall's audit is also taken off both."""
    for command in (audit, backup, start_up):
        runs = zip(*[[command(hall) for hall in halls] for _ in range(rounds)], strict=True)
        none, few, many = (Cost(*map(median, zip(*costs, strict=True))) for costs in runs)
        said = f"{command.__name__}: {none.seconds:.2f}, {few.seconds:.2f} and {many.seconds:.2f} s"
        said += f": {many.seconds / few.seconds:.2f}×"
        if command is audit:
            said += (
                f", or {(many.seconds - none.seconds) / (few.seconds - none.seconds):.1f}× beyond the first"
            )
        print(f"{said}; {none.megabytes:.0f}, {few.megabytes:.0f} and {many.megabytes:.0f} MB", flush=True)


def compare_packing(halls: list[Path], rounds: int) -> None:
    """A small hall's backup is lost in the noise of Python's start, so it is timed in this process too."""

    def seconds(hall: Path) -> float:
        with tempfile.TemporaryDirectory(dir=hall.parent) as scratch:
            began = time.process_time()
            folder.back_up(hall, Path(scratch) / "backup.zip")
            return time.process_time() - began

    few, many = map(median, zip(*[list(map(seconds, halls)) for _ in range(rounds)], strict=True))
    print(f"backup, without Python's start: {few:.2f} and {many:.2f} s: {many / few:.1f}×")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=3_000, help="in the small hall")
    parser.add_argument("--rounds", type=int, default=3, help="of the commands; 0 for the pages alone")
    parser.add_argument("--plans", action="store_true", help="print SQLite's plan for each page")
    parser.add_argument("--keep", type=Path, help="a folder in which the halls stay, for more runs today")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = asked.keep or Path(scratch)
        home.mkdir(exist_ok=True)
        halls = {hands: home / str(hands) for hands in (0, asked.hands, 10 * asked.hands)}
        missing = {hands: hall for hands, hall in halls.items() if not hall.exists()}
        played = large_history.play(Path(scratch) / "played", REAL_HANDS) if missing else []
        for hands, hall in missing.items():
            large_history.fill(hall, played, hands)
        for hands, hall in halls.items():
            print(f"{hands:,} hands: {(hall / folder.DATABASE_NAME).stat().st_size / 1e6:.0f} MB", flush=True)
        asyncio.run(compare_pages([*halls.values()][1:], with_plans=asked.plans))
        if asked.rounds:
            compare_commands([*halls.values()], asked.rounds)
            compare_packing([*halls.values()][1:], asked.rounds)


if __name__ == "__main__":
    main()
