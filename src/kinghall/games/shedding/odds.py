"""Counting cards: how likely a rival is to hold something that beats a play."""

from collections.abc import Callable
from functools import cache
from math import comb, prod

from kinghall.games.shedding.planner import Plays, planner
from kinghall.games.shedding.play import Play, tops
from kinghall.games.shedding.tally import Tally, count, size

LIKELY = 0.6


def chance_of_answer(play: Play, unseen: Tally, rival_cards: int) -> float:
    """That a rival dealt so many of the unseen cards has a higher body. Ranks are taken as independent."""
    if rival_cards < size(play.cards):
        return 0
    width = count(play.cards - play.extras, play.top)
    total = size(unseen)
    has_none = 1.0
    for top in tops(unseen, width, play.length):
        if top > play.top:
            copies = (count(unseen, top - step) for step in range(play.length))
            has_none *= 1 - prod(_chance_of_holding(width, out, rival_cards, total) for out in copies)
    return 1 - has_none


def run_out(
    hand: Tally, chance_to_stand: Callable[[Play], float], runs: Plays, sets: Plays
) -> Callable[[Play], float]:
    """The chance to keep the lead from a play to the end: every group but the last has to stand."""
    stands = cache(chance_to_stand)
    safest = planner(runs, sets, price=lambda play: 1 - stands(play))

    def chance(play: Play) -> float:
        if stands(play) < LIKELY:
            return 0
        return stands(play) * prod(sorted(map(stands, safest(hand - play.cards).plays))[1:])

    return chance


@cache
def _chance_of_holding(width: int, copies: int, drawn: int, total: int) -> float:
    held = range(width, min(copies, drawn) + 1)
    return sum(comb(copies, n) * comb(total - copies, drawn - n) for n in held) / comb(total, drawn)
