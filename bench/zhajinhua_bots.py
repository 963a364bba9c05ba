"""The Zha Jin Hua bots against each other, against simple habits, and against their best simple reply.

.venv/bin/python -m bench.zhajinhua_bots levels --seats 5 --deals 2500
"""

import argparse

from bench.zhajinhua_exact import STACK_BASES, best_habits
from bench.zhajinhua_habits import NAMED
from kinghall.games.duel import Duel, HouseBot, Policy
from kinghall.games.spec import Sides
from kinghall.games.zhajinhua.hand import SEAT_COUNTS
from kinghall.games.zhajinhua.temper import TEMPERS

GAME = "zhajinhua"
BOTS = {level: HouseBot(GAME, level) for level in TEMPERS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("levels", "habits", "replies"))
    parser.add_argument("--seats", type=int, choices=SEAT_COUNTS, default=5)
    parser.add_argument("--deals", type=int, default=1_000, help="each is played from every seat")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    sides = Sides(tuple((seat,) for seat in range(arguments.seats)), stack=STACK_BASES)

    def report(name: str, player: Policy, rival: Policy) -> None:
        """Bases a hand, with the rival in every other seat."""
        summary = Duel(GAME, player, rival, arguments.seed, sides=sides).summary(arguments.deals, workers=1)
        score = summary.score
        print(f"{name}: {score.mean:+.2f} ± {score.margin:.2f} ({summary.efforts[0]})", flush=True)

    match arguments.part:
        case "levels":
            report("master against adept", BOTS["master"], BOTS["adept"])
            report("adept against novice", BOTS["adept"], BOTS["novice"])
        case "habits":
            for name, habit in NAMED.items():
                report(f"{name} against master", habit, BOTS["master"])
        case _:
            for level, temper in TEMPERS.items():
                gain, habit = best_habits(temper)[0]
                report(f"[{habit}] against {level}, {gain:+.2f} by the two-seat tree", habit, BOTS[level])


if __name__ == "__main__":
    main()
