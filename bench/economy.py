"""Simulates the hall's economy, and prints the tables of docs/hosts/economy.md.

    .venv/bin/python bench/economy.py --days 720 --hands hands.json --plot docs/images/economy.png

Only --plot needs matplotlib.
"""

import argparse
import dataclasses
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean, stdev

import msgspec
from economy_hall import Hall, Player
from economy_hands import SKILLS, Matchup, Played, every_matchup, matchups, net, sample

from kinghall.config.settings import Settings, load
from kinghall.games.arena import LADDER
from kinghall.games.registry import GAMES

FIRST_DAYS = 60
SOURCES = ("login", "check-in", "chests", "tasks", "tree", "packs", "shop", "races", "quiz", "bots", "fees")
SINKS = ("rents", "keepsakes", "throws")
RUNS = {"Some players buy": True, "Nobody buys": False}


def real_hands(settings: Settings, seed: int, kept: Path | None) -> dict[Matchup, list[Played]]:
    """Played on every core. A run that is stopped goes on from what it has kept."""
    hands: dict[Matchup, list[Played]] = {}
    if kept and kept.exists():
        hands = dict(msgspec.json.decode(kept.read_bytes(), type=list[tuple[Matchup, list[Played]]]))
    missing = [matchup for matchup in every_matchup(settings) if matchup not in hands]
    with Pool() as pool:
        for matchup, played in pool.imap_unordered(partial(sample, seed), missing):
            hands[matchup] = played
            if kept:
                kept.write_bytes(msgspec.json.encode(list(hands.items())))
    return hands


def groups(hall: Hall) -> dict[str, list[Player]]:
    found = {skill: [player for player in hall.players if player.skill == skill] for skill in SKILLS}
    return {name: players for name, players in (found | {"all": hall.players}).items() if players}


def percentile(players: list[Player], day: int, percent: int) -> int:
    return sorted(player.golds[day - 1] for player in players)[len(players) * percent // 100]


def print_table(title: str, heads: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row), "|")


def print_edges(settings: Settings, hands: dict[Matchup, list[Played]]) -> None:
    rows = []
    for game, arenas in settings.arenas.items():
        seats = GAMES[game].table_size
        for arena in arenas:
            row = [f"{game} {arena.id}", arena.bots, f"{arena.fee / arena.base:.2f}"]
            for skill in SKILLS:
                played = hands[matchups(game, arena, skill)[-1]]
                gains = [(net(one, arena, arena.cap) - arena.fee) / arena.base for one in played]
                deals = [fmean(gains[at : at + seats]) for at in range(0, len(gains), seats)]
                row.append(f"{fmean(gains):+.1f} ± {1.96 * stdev(deals) / len(deals) ** 0.5:.1f}")
            rows.append(row)
    print_table("Bases won a hand after the fee, with a full stack", ["arena", "bots", "fee", *SKILLS], rows)


def print_hunger(hall: Hall) -> None:
    rows = []
    for skill, players in groups(hall).items():
        days = [day for player in players for day in player.days if day["wanted"]]
        wanted, played, quizzes, waits = (
            sum(day[name] for day in days) for name in ("wanted", "played", "quizzes", "waits")
        )
        worst = min(day["played"] / day["wanted"] for day in days)
        most = max(day["quizzes"] for day in days)
        rows.append(
            [skill, f"{played / wanted:.3%}", f"{worst:.0%}", f"{100 * quizzes / len(days):.2f}", most, waits]
        )
    heads = [
        "skill",
        "wanted hands played",
        "on anyone's worst day",
        "quizzes in 100 days",
        "most in a day",
        "waits",
    ]
    print_table(f"Play in all {len(hall.players[0].days)} days", heads, rows)


def print_flows(hall: Hall, days: int, earlier: dict[str, Counter[str]], title: str) -> None:
    sizes = {skill: len(players) * days for skill, players in groups(hall).items() if skill in SKILLS}
    flows = {
        source: [(hall.flows[skill][source] - earlier[skill][source]) / size for skill, size in sizes.items()]
        for source in (*SOURCES, *SINKS)
    }
    flows["net"] = [sum(column) for column in zip(*flows.values(), strict=True)]
    rows = ([source, *map(round, row)] for source, row in flows.items())
    print_table(f"Gold for each player and day, {title}", ["source", *sizes], rows)


def print_gold(hall: Hall, days: int) -> None:
    named = groups(hall)
    rows = (
        [
            day,
            f"{sum(player.golds[day - 1] for player in hall.players) / 1e6:,.1f} M",
            *(f"{percentile(one, day, 50):,} / {percentile(one, day, 99):,}" for one in named.values()),
        ]
        for day in sorted({1, 30, FIRST_DAYS, *range(180, days, 180), days})
        if day <= days
    )
    print_table("Gold held: median / 99th percentile", ["day", "total", *named], rows)


def plot(halls: dict[str, Hall], days: int, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(12, 3.4 * len(halls)), layout="constrained")
    rows = figure.subplots(len(halls), 3, sharex=True, sharey="col")
    span = range(1, days + 1)
    titles = ("total gold, in millions", "the median player's gold", "gold at the 99th percentile")
    for (run, hall), (total, median, top) in zip(halls.items(), rows, strict=True):
        for name, players in groups(hall).items():
            style = {"label": name, "color": "black" if name == "all" else None}
            total.plot(
                span, [sum(player.golds[day - 1] for player in players) / 1e6 for day in span], **style
            )
            median.semilogy(span, [percentile(players, day, 50) for day in span], **style)
            top.semilogy(span, [percentile(players, day, 99) for day in span], **style)
        for axes, title in zip((total, median, top), titles, strict=True):
            axes.set(title=f"{run}:\n{title}", xlim=(0, days))
            axes.axvspan(0, FIRST_DAYS, color="0.92")
            axes.grid(alpha=0.3)
    figure.supxlabel(f"day (the first {FIRST_DAYS} are shaded)")
    figure.legend(*rows[0][0].get_legend_handles_labels(), loc="outside right center")
    figure.savefig(path, dpi=80)


def simulate(hall: Hall, days: int) -> None:
    earlier: dict[str, Counter[str]] = {skill: Counter() for skill in SKILLS}
    for day in range(1, days + 1):
        hall.pass_day()
        if day == days - FIRST_DAYS:
            earlier = {skill: flows.copy() for skill, flows in hall.flows.items()}
    print_hunger(hall)
    print_flows(hall, min(days, FIRST_DAYS), earlier, f"in the last {min(days, FIRST_DAYS)} days")
    print_gold(hall, days)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", nargs="+", choices=list(GAMES), default=list(GAMES), help="those that people play"
    )
    parser.add_argument("--players", type=int, default=1_000)
    parser.add_argument("--days", type=int, default=FIRST_DAYS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--config", type=Path, help="a host's settings, in place of the defaults")
    parser.add_argument(
        "--hands", type=Path, help="keeps the real hands between runs; delete it if a bot changes"
    )
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    settings, days = load(arguments.config), arguments.days
    settings = dataclasses.replace(
        settings, arenas={game: settings.arenas[game][: len(LADDER)] for game in arguments.games}
    )
    hands = real_hands(settings, arguments.seed, arguments.hands)
    print_edges(settings, hands)
    halls = {
        run: Hall(settings, hands, arguments.players, arguments.seed, buys=buys) for run, buys in RUNS.items()
    }
    for run, hall in halls.items():
        print(f"\n## {run}")
        simulate(hall, days)
    if arguments.plot:
        plot(halls, days, arguments.plot)


if __name__ == "__main__":
    main()
