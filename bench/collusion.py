"""Plays simulated halls through the real watch, and prints the tables of docs/hosts/collusion.md.

    .venv/bin/python -m bench.collusion --seeds 201 202

The thresholds were tuned on seeds below 100. It exits with 1 if the halls together miss either target.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, select

from bench.collusion_hall import SimulatedHall
from bench.collusion_skill import by_house_bot, by_thumb
from kinghall.anticheat import flags, projection, reader
from kinghall.games.registry import GAMES
from kinghall.store import schema, versions
from kinghall.store.database import insert_new, open_sqlite
from kinghall.store.history import FinishedHand
from kinghall.store.schema.watch import dossiers

LEAST_CAUGHT = 0.9
MOST_WRONGED = 0.01


Tally = Counter[tuple[str, str]]  # by game and kind of player
SIGNS = ("dumping", "soft_play", "throwing", "feeding", "timing")
COLUMNS = {sign: (sign,) for sign in SIGNS} | {
    "all cheats": SIGNS,
    "honest": ("honest",),
    "passers-by": ("passer",),
}


def watch(connection: Connection, hands: Iterable[FinishedHand]) -> dict[str, list[float]]:
    """By game, the CPU seconds that following each hand took."""
    seconds, known = defaultdict(list), {None}
    for hand in hands:
        for player_id in {seat.player_id for seat in hand.seats} - known:
            insert_new(connection, schema.players, id=player_id, name="", avatar=0, created_ms=0)
            known.add(player_id)
        began = time.process_time()
        projection.project(connection, [hand], reader.read(projection.watched([hand])))
        seconds[hand.game].append(time.process_time() - began)
    return seconds


def judge(hall: SimulatedHall, raised: list[flags.Flag]) -> tuple[Tally, Tally]:
    """How many were flagged, and how many there were. It prints each mistake."""
    named = {player_id: flag.sign for flag in raised for player_id in flag.player_ids}
    for ring in hall.rings:
        if (one := ring.suspects[0]).id not in named:
            print(f"  missed: {ring.sign} in {one.game} ({one.plot}) at {ring.zeal}")
    kinds = [("honest", person) for person in hall.regulars] + [("passer", person) for person in hall.passers]
    for kind, one in kinds:
        if one.id in named:
            print(f"  wronged: {kind} in {one.game}, for {named[one.id]}")
    kinds += [(ring.sign, ring.suspects[0]) for ring in hall.rings]
    flagged = Counter((one.game, kind) for kind, one in kinds if one.id in named)
    return flagged, Counter((one.game, kind) for kind, one in kinds)


def run(hall: SimulatedHall) -> tuple[Tally, Tally]:
    hall.plant()
    with TemporaryDirectory() as folder:
        database = open_sqlite(Path(folder) / "hall.sqlite3")
        with database.writer.begin() as connection:
            versions.upgrade(connection)
            seconds = watch(connection, hall.hands())
            raised = flags.open_flags(connection, len(hall.everyone))
            largest = connection.scalar(select(func.max(func.length(dossiers.c.body))))
        database.close()
    for game, each in sorted(seconds.items()):
        print(f"  {game}: {len(each):,} hands, {1000 * fmean(each):.1f} ms each")
    print(f"  {sum(map(len, seconds.values())):,} hands; largest dossier {largest:,} B")
    return judge(hall, raised)


def _sum(tally: Tally, games: Sequence[str], column: str) -> int:
    return sum(tally[game, kind] for game in games for kind in COLUMNS[column])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[201])
    parser.add_argument("--honest", type=int, default=320)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument(
        "--house-bots", action="store_true", help="in every game, people play as cheap bots do"
    )
    asked = parser.parse_args()
    flagged, there = Tally(), Tally()
    for seed in asked.seeds:
        print(f"seed {seed}", flush=True)
        skill = by_house_bot if asked.house_bots else by_thumb
        hits, people = run(SimulatedHall(seed, asked.honest, skill, asked.games))
        flagged, there = flagged + hits, there + people
    print(f"\n| game | {' | '.join(COLUMNS)} |\n|{' --- |' * (1 + len(COLUMNS))}")
    for name, games in {**{GAMES[game].name.en: [game] for game in asked.games}, "all": asked.games}.items():
        counts = [(_sum(flagged, games, column), _sum(there, games, column)) for column in COLUMNS]
        print(f"| {name} | {' | '.join(f'{hits}/{of:,}' if of else '' for hits, of in counts)} |")
    caught, wronged = (
        _sum(flagged, asked.games, column) / _sum(there, asked.games, column)
        for column in ("all cheats", "honest")
    )
    print(
        f"\n{caught:.1%} of the cheats and {wronged:.1%} of the honest, in {time.process_time():.0f} s of CPU"
    )
    return int(caught < LEAST_CAUGHT or wronged > MOST_WRONGED)


if __name__ == "__main__":
    sys.exit(main())
