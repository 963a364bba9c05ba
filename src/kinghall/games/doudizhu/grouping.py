"""How a Dou Dizhu hand falls into plays, for the planner."""

from functools import lru_cache

from kinghall.games.doudizhu.plays import ROCKET, SHAPES
from kinghall.games.shedding.grouping import alone, ranks_with, rows, runs_of
from kinghall.games.shedding.play import Play, body
from kinghall.games.shedding.tally import BOTH_JOKERS, ONE, TWO, Rank, Tally, holds


@lru_cache(maxsize=1 << 13)
def runs(hand: Tally) -> tuple[Play, ...]:
    """Every 顺子 and 连对."""
    kinds = "straight", "pair_run"
    return tuple(
        run for kind in kinds for run in runs_of(hand, kind, SHAPES[kind].width, SHAPES[kind].lengths)
    )


@lru_cache(maxsize=1 << 13)
def sets(hand: Tally) -> tuple[Play, ...]:
    """Bombs stay whole, triples in a row fly together, and triples carry off the lowest odd cards."""
    if holds(hand, BOTH_JOKERS):
        return (*sets(hand - BOTH_JOKERS), ROCKET)
    singles, pairs, triples, fours = (ranks_with(hand, copies) for copies in (1, 2, 3, 4))
    loaded = [_load(length, top, singles, pairs) for length, top in rows(triples)]
    return (*loaded, *alone(singles, pairs, fours))


def _load(length: int, top: Rank, singles: list[Rank], pairs: list[Rank]) -> Play:
    """Take the body's extras off whichever list has the lower ones. A 2 or a joker is too good for that."""
    core = body(3, length, top)
    last_single, last_pair = (
        spare[length - 1] if len(spare) >= length else TWO for spare in (singles, pairs)
    )
    if min(last_single, last_pair) >= TWO:
        return Play("triple" if length == 1 else "plane", length, top, core)
    width, spare = (1, singles) if last_single < last_pair else (2, pairs)
    extras = width * sum(ONE[spare.pop(0)] for _ in range(length))
    kinds = ("triple_single", "triple_pair") if length == 1 else ("plane_singles", "plane_pairs")
    return Play(kinds[width - 1], length, top, core + extras, extras)
