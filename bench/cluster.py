"""CPU for each action on the nodes, PostgreSQL and Valkey. Linux only; docs/hosts/cluster.md has the figures.

.venv/bin/python -m bench.cluster
"""

import asyncio
import tempfile
from pathlib import Path

from bench.usage import cpu_seconds
from kinghall.cli import process
from kinghall.load.crowd import Plan, playing
from kinghall.load.figures import Figures
from tests.cluster import nodes

PLAYERS = 300
SECONDS = 20
WAL_BYTES = "SELECT pg_current_wal_lsn() - '0/0'"


async def measure(size: int) -> None:
    with tempfile.TemporaryDirectory() as folder, nodes.running(Path(folder), size) as cluster:
        parts = {"nodes": cluster.nodes, "PostgreSQL": [cluster.postgres], "Valkey": [cluster.valkey]}

        def used() -> list[float]:
            cpu = [1e6 * sum(cpu_seconds(one.process.pid) for one in part) for part in parts.values()]
            return [*cpu, float(cluster.rows(WAL_BYTES)[0][0])]

        async with playing(Plan(cluster.urls, PLAYERS), figures := Figures()):
            figures.restart()
            before = used()
            await asyncio.sleep(SECONDS)
            report = figures.report(PLAYERS)
        await cluster.until_none("SELECT 1 FROM todos LIMIT 1", seconds=300)
        *cpu, wal = ((late - early) / report.actions for early, late in zip(before, used(), strict=True))
        [(commits, undone)] = cluster.rows(
            "SELECT sum(xact_commit), sum(xact_rollback) FROM pg_stat_database"
        )
    retried = undone / (commits + undone)
    costs = ", ".join(f"{name} {cost:.0f} µs" for name, cost in zip(parts, cpu, strict=True))
    print(f"{size} nodes: {costs}, {wal:.0f} bytes of log; {retried:.0%} of transactions retried")
    print(f"  {report}", flush=True)


if __name__ == "__main__":
    for size in (1, 2, 3):
        process.run(measure(size))
