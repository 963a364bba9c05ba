"""How a Dou Dizhu hand falls into plays, for the planner."""

from functools import lru_cache

from kinghall.games.doudizhu.plays import ROCKET, SHAPES
from kinghall.games.shedding.play import Play, body, tops
from kinghall.games.shedding.tally import (
    ACE,
    BOTH_JOKERS,
    ONE,
    TWO,
    Rank,
    Tally,
    at_least,
    holds,
    ranks,
)


@lru_cache(maxsize=1 << 13)
def runs(hand: Tally) -> tuple[Play, ...]:
    """Every 顺子 and 连对."""
    found: list[Play] = []
    for kind in ("straight", "pair_run"):
        width = SHAPES[kind].width
        for length in SHAPES[kind].lengths:
            if not (ends := tops(hand, width, length)):
                break
            found += (Play(kind, length, top, body(width, length, top)) for top in ends)
    return tuple(found)


@lru_cache(maxsize=1 << 13)
def sets(hand: Tally) -> tuple[Play, ...]:
    """Bombs stay whole, triples in a row fly together, and triples carry off the lowest odd cards."""
    if holds(hand, BOTH_JOKERS):
        return (*sets(hand - BOTH_JOKERS), ROCKET)
    singles, pairs, triples, fours = (
        list(ranks(at_least(hand, copies) - at_least(hand, copies + 1))) for copies in (1, 2, 3, 4)
    )
    loaded = [_load(length, top, singles, pairs) for length, top in _rows(triples)]
    return (
        *loaded,
        *(Play("single", 1, rank, ONE[rank]) for rank in singles),
        *(Play("pair", 1, rank, 2 * ONE[rank]) for rank in pairs),
        *(Play("bomb", 1, rank, 4 * ONE[rank]) for rank in fours),
    )


def _rows(triples: list[Rank]) -> list[tuple[int, Rank]]:
    """The length and the top of each row of triples."""
    rows: list[tuple[int, Rank]] = []
    for rank in triples:
        joins = rows and rows[-1][1] == rank - 1 and rank <= ACE
        rows.append((rows.pop()[0] + 1 if joins else 1, rank))
    return rows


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
