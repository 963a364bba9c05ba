"""Gomoku's levels against each other, and the master's time for wins by fours. Run with `python -m`."""

import argparse
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from random import Random
from time import process_time

from kinghall.games.arena import Level
from kinghall.games.duel import Duel, HouseBot
from kinghall.games.gomoku import bot
from kinghall.games.gomoku.board import Point
from kinghall.games.gomoku.engine import Position
from kinghall.games.gomoku.view import Options
from tools.gomoku.plain import Solver
from tools.gomoku.positions import long_wins_by_fours, wins_by_fours

# With how many times the games that were asked for: the lower levels are quick.
PAIRS: tuple[tuple[Level, Level, int], ...] = (("adept", "novice", 5), ("master", "adept", 1))
VARIANTS = (Options(), Options("renju"), Options(opening="swap2"), Options("renju", "swap2"))


def levels(deals: int, seed: int) -> None:
    for player, rival, times in PAIRS:
        for options in VARIANTS:
            duel = Duel("gomoku", HouseBot("gomoku", player), HouseBot("gomoku", rival), seed, options)
            won, _, efforts = duel.summary(times * deals, workers=1)
            print(
                f"{player} against {rival}, {options.rule}, {options.opening}: {won}; {efforts[0]}",
                flush=True,
            )


def fours(positions: Iterable[tuple[Position, int]]) -> None:
    lengths, solved, seconds = Counter[int](), 0, [0.0]

    def master(is_renju: bool, stones: Sequence[Point]) -> Point:
        started = process_time()
        point = bot.search(Position(tuple(stones), is_renju), bot.SKILLS["master"], Random(0))
        seconds.append(process_time() - started)
        return point

    for (stones, is_renju), moves in positions:
        solved += Solver(is_renju, threes=False).confirms(stones, partial(master, is_renju), bot.ANY_LENGTH)
        lengths[moves] += 1
    print(f"{solved} of {lengths.total()} played out to five, in {1000 * max(seconds):.0f} ms a move at most")
    print("positions by moves to five:", dict(sorted(lengths.items())))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["levels", "fours", "long-fours"])
    parser.add_argument("count", type=int, help="pairs of games, or positions")
    parser.add_argument("--seed", type=int, default=2027)
    asked = parser.parse_args()
    if asked.what == "levels":
        levels(asked.count, asked.seed)
    else:
        generate = wins_by_fours if asked.what == "fours" else long_wins_by_fours
        fours(islice(generate(Random(asked.seed)), asked.count))
