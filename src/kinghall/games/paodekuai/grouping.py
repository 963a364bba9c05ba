"""How a Pao De Kuai hand falls into plays, for the planner."""

from functools import lru_cache

from kinghall.games.paodekuai.plays import BARE, loaded
from kinghall.games.shedding.grouping import alone, ranks_with, rows, runs_of
from kinghall.games.shedding.play import Play, body
from kinghall.games.shedding.tally import ACE, ONE, Tally


@lru_cache(maxsize=1 << 13)
def runs(hand: Tally) -> tuple[Play, ...]:
    """Every 顺子 and 连对."""
    return tuple(run for kind in ("straight", "pair_run") for run in runs_of(hand, kind, *BARE[kind]))


@lru_cache(maxsize=1 << 13)
def sets(hand: Tally) -> tuple[Play, ...]:
    """Bombs stay whole, and triples carry off low singles, then pairs, and an ace or the 2 last of all."""
    singles, pairs, triples, fours = (ranks_with(hand, copies) for copies in (1, 2, 3, 4))
    low, high = [rank for rank in singles if rank < ACE], [rank for rank in singles if rank >= ACE]
    spare = [ONE[rank] for rank in (*low, *sorted(2 * pairs), *high)]
    carriers = []
    for length, top in rows(triples):
        extras, spare = spare[: 2 * length], spare[2 * length :]
        carriers.append(loaded(length, top, body(3, length, top) + sum(extras)))
    left = sum(spare)
    return (*carriers, *alone(ranks_with(left, 1), ranks_with(left, 2), fours))
