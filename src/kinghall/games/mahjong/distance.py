"""How many tiles a hand lacks for a win."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

SETS = 4
PAIRS = 7

# The most tiles that can stay in a winning hand, by twice its sets plus its pairs.
_Kept: TypeAlias = tuple[int, ...]
_NOTHING: _Kept = (0,) * (2 * SETS + 2)
# How a suit's lowest tile can begin a set or the pair: the tiles used, and its place in `_Kept`.
_STARTS = (
    *((used, 2) for used in ((1,), (2,), (3,), (1, 1), (1, 0, 1), (1, 1, 1))),
    *((used, 1) for used in ((1,), (2,))),
)
_SPLITS = [
    [(one, whole - one) for one in range(whole + 1) if one % 2 <= whole % 2] for whole in range(len(_NOTHING))
]


def distance(counts: Sequence[int], melds: int) -> int:
    """0 for a win and 1 for a hand that is ready. Leave out of `counts` any tile that may not stay."""
    first, second, third = (_kept(_trimmed(tuple(counts[at : at + 9]))) for at in (0, 9, 18))
    sets, two_suits = SETS - melds, _together(first, second)
    lacking = 3 * sets + 2 - max(two_suits[one] + third[other] for one, other in _SPLITS[2 * sets + 1])
    if melds:
        return lacking
    pairs = sum(count // 2 for count in counts)
    return min(lacking, 2 * (PAIRS - pairs) - min(PAIRS - pairs, sum(counts) - 2 * pairs))


@lru_cache(maxsize=4096)
def _together(first: _Kept, second: _Kept) -> _Kept:
    return tuple(max(first[one] + second[other] for one, other in splits) for splits in _SPLITS)


def _trimmed(counts: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(bytes(counts).strip(b"\0"))


@lru_cache(maxsize=32_768)
def _kept(counts: tuple[int, ...]) -> _Kept:
    """Of one suit, from its lowest tile to its highest."""
    if not counts:
        return _NOTHING
    best = list(_kept(_trimmed((counts[0] - 1, *counts[1:]))))
    for used, takes in _STARTS:
        left = [count - use for count, use in zip(counts, used, strict=False)]
        if len(left) == len(used) and min(left) >= 0:
            rest = _kept(_trimmed((*left, *counts[len(used) :])))
            for place in range(takes, len(best), 1 if takes == 2 else 2):
                best[place] = max(best[place], sum(used) + rest[place - takes])
    return tuple(best)
