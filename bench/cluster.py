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
WARM_UP_SECONDS = 8
# Only a transaction that writes is given an id.
TOTALS = """SELECT pg_current_wal_lsn() - '0/0', pg_snapshot_xmax(pg_current_snapshot())::text,
    sum(xact_rollback) FROM pg_stat_database"""


async def measure(size: int, *, is_named: bool) -> None:
    """With no pace, a table's people would be seated together again, and nobody would have to move."""
    with (
        tempfile.TemporaryDirectory() as folder,
        nodes.running(Path(folder), size, is_named=is_named, pace=1) as cluster,
        cluster.proxy() as proxy,
    ):
        parts = {"nodes": cluster.nodes, "PostgreSQL": [cluster.postgres], "Valkey": [cluster.valkey]}

        def used() -> list[float]:
            cpu = [1e6 * sum(cpu_seconds(one.process.pid) for one in part) for part in parts.values()]
            return [*cpu, *map(float, cluster.rows(TOTALS)[0])]

        async with playing(Plan([proxy.url], PLAYERS), figures := Figures()):
            await asyncio.sleep(WARM_UP_SECONDS)
            figures.restart()
            before = used()
            await asyncio.sleep(SECONDS)
            report = figures.report(PLAYERS)
        await cluster.until_none("SELECT 1 FROM todos LIMIT 1", seconds=300)
        *cpu, wal, writes, undone = (late - early for early, late in zip(before, used(), strict=True))
    costs = ", ".join(f"{name} {cost / report.actions:.0f} µs" for name, cost in zip(parts, cpu, strict=True))
    print(
        f"{size} {'named' if is_named else 'unnamed'} nodes: {costs}, {wal / report.actions:.0f} bytes of log"
    )
    print(f"  {undone:.0f} of {writes:.0f} writing transactions retried, {undone / writes:.2%}")
    print(f"  {report}", flush=True)


if __name__ == "__main__":
    for size, is_named in ((1, True), (3, True), (3, False)):
        process.run(measure(size, is_named=is_named))
