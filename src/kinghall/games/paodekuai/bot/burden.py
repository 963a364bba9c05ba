"""How hard a hand is to be rid of, in leads: a weak group needs one, and a strong group wins one."""

from kinghall.games.paodekuai.grouping import runs, sets
from kinghall.games.shedding.planner import planner
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally

# fmt: off
#           3     4     5     6     7     8     9     T     J     Q     K      A      2
_SINGLE = (1.30, 1.25, 1.20, 1.15, 1.10, 1.00, 0.90, 0.80, 0.65, 0.45, 0.20, -0.20, -0.9)
_PAIR =   (1.20, 1.15, 1.10, 1.00, 0.90, 0.80, 0.65, 0.50, 0.30, 0.10, -0.2, -0.80)
# fmt: on


def price(play: Play) -> float:
    match play.kind:
        case "single":
            return _SINGLE[play.top]
        case "pair":
            return _PAIR[play.top]
        case "triple_two":
            return 0.8 - 0.11 * play.top
        case "bomb":  # it collects its bonus, too
            return -2.5
        case "straight":
            return 1.1 - 0.07 * play.top - 0.04 * play.length
        case _:  # 连对 and 飞机 are seldom answered
            return 1.1 - 0.08 * play.top - 0.15 * play.length


lightest = planner(runs, sets, price)


def burden(hand: Tally) -> float:
    return lightest(hand).cost
