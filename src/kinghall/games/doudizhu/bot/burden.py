"""How hard a hand is to be rid of, in leads: a weak group needs one, and a strong group wins one."""

from kinghall.games.doudizhu.grouping import runs, sets
from kinghall.games.shedding.planner import planner
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally

# fmt: off
#           3     4     5     6     7     8     9     T     J     Q     K      A      2      B     R
_SINGLE = (1.30, 1.25, 1.20, 1.15, 1.10, 1.00, 0.90, 0.80, 0.65, 0.50, 0.30,  0.00, -0.55, -0.8, -1.1)
_PAIR =   (1.20, 1.15, 1.10, 1.00, 0.90, 0.80, 0.70, 0.55, 0.40, 0.20, 0.00, -0.35, -1.15)
_TRIPLE = (0.90, 0.80, 0.75, 0.70, 0.60, 0.50, 0.40, 0.30, 0.15, 0.00, -0.2, -0.50, -1.70)
# fmt: on


def _price(play: Play) -> float:
    match play.kind:
        case "single":
            return _SINGLE[play.top]
        case "pair":
            return _PAIR[play.top]
        case "triple" | "triple_single" | "triple_pair":
            return _TRIPLE[play.top]
        case "straight":
            return 1.0 - 0.07 * play.top
        case "bomb":
            return -1.3 - 0.02 * play.top
        case "rocket":
            return -2.5
        case _:  # 连对 and 飞机 are seldom answered
            return 0.5 - 0.05 * play.top


_lightest = planner(runs, sets, _price)


def burden(hand: Tally) -> float:
    return _lightest(hand).cost
