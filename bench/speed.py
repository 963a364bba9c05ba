"""A real hall under scripted guests. Linux only; docs/developers/speed.md has the figures.

.venv/bin/python -m bench.speed peers | against COMMIT | crowd [N] | mix [N] | scale | soak [MINUTES]
"""

import asyncio
import gc
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from sqlalchemy import Table, func, select

from bench import peers
from bench.usage import cpu_seconds, megabytes, most_megabytes
from kinghall.cli import process
from kinghall.games.registry import GAMES
from kinghall.load.crowd import Plan, playing
from kinghall.load.figures import Figures
from kinghall.store import folder, schema
from tests.processes import KINGHALL, HallProcess
from tools.keep_schema import checked_out

TABLES = 300
SECONDS = 10
ROUNDS = 3
WARM_UP_SECONDS = 5  # in which the workers start


@contextmanager
def open_hall(pace: float = 0, source: Path | None = None) -> Iterator[HallProcess]:
    command = KINGHALL if source is None else ["env", f"PYTHONPATH={source}", *KINGHALL]
    with tempfile.TemporaryDirectory() as scratch:
        hall = HallProcess(Path(scratch) / "hall", pace, command=command, flags=["--allow-load=127.0.0.1"])
        hall.start()
        try:
            yield hall
        finally:
            hall.kill()
        assert "ERROR" not in hall.output(), hall.output()


def rows(hall: HallProcess, table: Table) -> int:
    with folder.snapshot(hall.data) as connection:
        return connection.scalar(select(func.count()).select_from(table))


async def cost_us(hall: HallProcess, players: int, seconds: float) -> float:
    """CPU for each action, from the warm-up's end until all that the hands leave to do is done."""
    figures = Figures()
    async with playing(Plan([hall.url], players), figures):
        await asyncio.sleep(WARM_UP_SECONDS)
        figures.restart()
        before = cpu_seconds(hall.process.pid)
        await asyncio.sleep(seconds)
        report = figures.report(players)
    await hall.has_projected()
    assert not report.errors, report.errors
    print(f"  {report.actions_per_second:.0f} actions a second", flush=True)
    return 1e6 * (cpu_seconds(hall.process.pid) - before) / report.actions


async def beside_peers() -> None:
    peers.install()
    costs: dict[str, list[float]] = {"kinghall": [], "boardgame": [], "colyseus": []}
    for _ in range(ROUNDS):
        with open_hall() as hall:
            costs["kinghall"].append(await cost_us(hall, 3 * TABLES, 2 * SECONDS))
        for peer in ("boardgame", "colyseus"):
            costs[peer].append(peers.cost_us(peer, TABLES, SECONDS))
    for name, runs in costs.items():
        spread = f"{min(runs):.0f} to {max(runs):.0f}"
        ratio = median(runs) / median(costs["kinghall"])
        print(f"{name}: {median(runs):.0f} µs an action ({spread}); ours does {ratio:.2f}×")


async def against(commit: str) -> None:
    """The working tree beside an earlier commit, in alternating rounds."""
    with tempfile.TemporaryDirectory() as scratch:
        sources = {"now": None, commit: checked_out(commit, Path(scratch))}
        costs: dict[str, list[float]] = {name: [] for name in sources}
        for name in [*sources] * ROUNDS:
            with open_hall(source=sources[name]) as hall:
                costs[name].append(await cost_us(hall, 3 * TABLES, SECONDS))
    for name, runs in costs.items():
        print(f"{name}: {median(runs):.0f} µs an action ({min(runs):.0f} to {max(runs):.0f})")
    print(f"now costs {median(costs['now']) / median(costs[commit]):.2f}×")


async def crowd(players: int = 10_000, **plan: Any) -> None:
    """For longer than a hand lasts, so that every table settles and deals again."""
    figures = Figures()
    with open_hall(pace=1) as hall:
        async with playing(Plan([hall.url], players, think_seconds=2, **plan), figures):
            gc.freeze()
            await asyncio.sleep(5)
            figures.restart()
            before = cpu_seconds(hall.process.pid)
            await asyncio.sleep(130)
            report, cpu = figures.report(players), cpu_seconds(hall.process.pid) - before
            print(report, f"{cpu / report.seconds:.0%} of a core", sep="\n")
            print(f"{most_megabytes(hall.process.pid):.0f} MB at most")


async def mix(players: int = 10_000) -> None:
    await crowd(players, games=list(GAMES), bot_tables=1 / 3)


async def scale() -> None:
    for players in (300, 3_000):
        with open_hall() as hall:
            print(f"{players} players: {await cost_us(hall, players, 3 * SECONDS):.0f} µs", flush=True)
    with open_hall() as hall:
        figures = Figures()
        async with playing(Plan([hall.url], 300), figures):
            for hands in (500, 5_000):
                while rows(hall, schema.hands) < hands:  # noqa: ASYNC110
                    await asyncio.sleep(2)
                figures.restart()
                before = cpu_seconds(hall.process.pid)
                await asyncio.sleep(SECONDS)
                cost = 1e6 * (cpu_seconds(hall.process.pid) - before) / figures.report(300).actions
                print(f"after {hands} hands: {cost:.0f} µs", flush=True)


async def soak(minutes: int = 60) -> None:
    figures = Figures()
    with open_hall(pace=1) as hall:
        async with playing(Plan([hall.url], 90, think_seconds=0.5, stay_seconds=30), figures):
            for minute in range(5, minutes + 1, 5):
                await asyncio.sleep(300)
                print(f"minute {minute}: {megabytes(hall.process.pid):.0f} MB", flush=True)
            print(figures.report(90))


if __name__ == "__main__":
    name, *arguments = sys.argv[1:]
    runs = {"peers": beside_peers, "crowd": crowd, "mix": mix, "scale": scale, "soak": soak}
    process.run(against(*arguments) if name == "against" else runs[name](*map(int, arguments)))
