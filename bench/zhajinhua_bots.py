"""The Zha Jin Hua bots against simple habits, against each other, and against their best simple reply.

.venv/bin/python -m bench.zhajinhua_bots [DEALS]
"""

import sys

from bench.zhajinhua_exact import STACK_BASES, best_habits
from bench.zhajinhua_habits import NAMED
from kinghall.games.duel import Duel, HouseBot, Policy
from kinghall.games.spec import Sides
from kinghall.games.zhajinhua.temper import TEMPERS

GAME = "zhajinhua"


def won(player: Policy, rival: Policy, deals: int, seats: int = 2) -> str:
    """Bases a hand, with the rival in every other seat."""
    sides = Sides(tuple((seat,) for seat in range(seats)), stack=STACK_BASES)
    score = Duel(GAME, player, rival, seed=1, sides=sides).summary(deals * 2 // seats, workers=1).score
    return f"{score.mean:+.2f} ± {score.margin:.2f}"


def main(deals: int) -> None:
    bots = {level: HouseBot(GAME, level) for level in TEMPERS}
    for name, habit in NAMED.items():
        print(f"master against {name}: {won(bots['master'], habit, deals)}", flush=True)
    for level, rival in (("master", "adept"), ("adept", "novice")):
        print(f"{level} against {rival}: {won(bots[level], bots[rival], 4 * deals)}", flush=True)
    for level, temper in TEMPERS.items():
        gain, habit = best_habits(temper)[0]
        print(f"the best habit against the {level} is [{habit}]: {gain:+.2f} by the tree", flush=True)
        for seats in (2, 5):
            print(f"  played, {seats} seats: {won(habit, bots[level], deals, seats)}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5_000)
