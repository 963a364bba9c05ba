"""Plays simulated halls through the real watch, and prints the table of docs/hosts/collusion.md.

    .venv/bin/python -m bench.collusion --seeds 101 102

The thresholds were tuned on seeds below 100. It exits with 1 if the halls together miss either target.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, select

from bench.collusion_hall import SimulatedHall
from bench.collusion_skill import by_house_bot, by_thumb
from kinghall.anticheat import flags, projection
from kinghall.store import schema, versions
from kinghall.store.database import insert_new, open_sqlite
from kinghall.store.history import FinishedHand
from kinghall.store.schema.watch import dossiers

LEAST_CAUGHT = 0.9
MOST_WRONGED = 0.01


def watch(connection: Connection, hands: Iterable[FinishedHand]) -> tuple[int, float]:
    """The hands followed, and the CPU seconds that following them took."""
    count, seconds, known = 0, 0.0, {None}
    for hand in hands:
        for player_id in {seat.player_id for seat in hand.seats} - known:
            insert_new(connection, schema.players, id=player_id, name="", avatar=0, created_ms=0)
            known.add(player_id)
        began = time.process_time()
        projection.project(connection, [hand])
        count, seconds = count + 1, seconds + time.process_time() - began
    return count, seconds


def judge(hall: SimulatedHall, raised: list[flags.Flag]) -> tuple[Counter[str], Counter[str]]:
    """For each kind of player, how many were flagged, and how many there were."""
    named = {player_id for flag in raised for player_id in flag.player_ids}
    kinds = [(ring.sign, ring.suspects[0]) for ring in hall.rings]
    kinds += [("honest", person) for person in hall.regulars]
    kinds += [("honest passer-by", person) for person in hall.passers]
    return Counter(kind for kind, one in kinds if one.id in named), Counter(kind for kind, _ in kinds)


def _missed(hall: SimulatedHall, raised: list[flags.Flag]) -> str:
    named = {player_id for flag in raised for player_id in flag.player_ids}
    rings = (ring for ring in hall.rings if ring.suspects[0].id not in named)
    return ", ".join(f"{ring.sign} in {ring.suspects[0].game} at {ring.zeal}" for ring in rings)


def run(seed: int, honest: int, house_bots: bool) -> tuple[Counter[str], Counter[str]]:
    hall = SimulatedHall(seed, honest, by_house_bot if house_bots else by_thumb)
    hall.plant()
    with TemporaryDirectory() as folder:
        database = open_sqlite(Path(folder) / "hall.sqlite3")
        with database.writer.begin() as connection:
            versions.upgrade(connection)
            hands, seconds = watch(connection, hall.hands())
            flagged, there = judge(hall, raised := flags.open_flags(connection, len(hall.everyone)))
            if missed := _missed(hall, raised):
                print(f"seed {seed} missed: {missed}")
            largest = connection.scalar(select(func.max(func.length(dossiers.c.body))))
        database.close()
    print(
        f"seed {seed}: {hands:,} hands, {1000 * seconds / hands:.1f} ms each; largest dossier {largest:,} B"
    )
    print("  " + ", ".join(f"{kind} {flagged[kind]}/{there[kind]}" for kind in there), flush=True)
    return flagged, there


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[101])
    parser.add_argument("--honest", type=int, default=500)
    parser.add_argument("--house-bots", action="store_true", help="people mean to play as the bots do")
    asked = parser.parse_args()
    flagged, there = Counter[str](), Counter[str]()
    for seed in asked.seeds:
        hits, people = run(seed, asked.honest, asked.house_bots)
        flagged, there = flagged + hits, there + people
    cheats = [kind for kind in there if not kind.startswith("honest")]
    for counts in (flagged, there):
        counts["all cheats"] = sum(counts[kind] for kind in cheats)
    print("\n| who | flagged | of | share |\n| --- | --- | --- | --- |")
    for kind in (*cheats, "all cheats", "honest", "honest passer-by"):
        print(f"| {kind} | {flagged[kind]} | {there[kind]:,} | {flagged[kind] / max(1, there[kind]):.1%} |")
    caught, wronged = (flagged[kind] / there[kind] for kind in ("all cheats", "honest"))
    return int(caught < LEAST_CAUGHT or wronged > MOST_WRONGED)


if __name__ == "__main__":
    sys.exit(main())
