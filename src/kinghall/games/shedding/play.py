"""A play is a body, so many of each of some ranks in a row, and perhaps extra cards."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from kinghall.games.shedding.tally import (
    ONE,
    ONE_OF_EACH,
    TWO,
    Rank,
    Tally,
    at_least,
    by_rank,
    count,
    ranks,
    ranks_of,
)

_THREE_TO_ACE = ONE_OF_EACH % ONE[TWO]
_SINGLES = by_rank(ONE)
_BLAST = {"soft_bomb": 1, "bomb": 2, "wild_bomb": 3, "rocket": 4}


class Play(Struct, frozen=True, gc=False, cache_hash=True):
    kind: str
    length: int  # how many ranks the body has
    top: Rank  # the highest of them
    cards: Tally
    extras: Tally = 0  # those of the cards that are not the body

    @property
    def bottom(self) -> Rank:
        return self.top - self.length + 1

    @property
    def is_bomb(self) -> bool:
        return self.kind in _BLAST

    def matches(self, other: "Play") -> bool:
        return self.kind == other.kind and self.length == other.length

    def beats(self, other: "Play") -> bool:
        if self.kind == other.kind:
            return self.top > other.top and self.length == other.length
        return _BLAST.get(self.kind, 0) > _BLAST.get(other.kind, 0)


def body(width: int, length: int, top: Rank) -> Tally:
    return width * (ONE_OF_EACH % ONE[length]) * ONE[top - length + 1]


def tops(hand: Tally, width: int, length: int) -> tuple[Rank, ...]:
    """Where the hand has such a body, low to high. Runs go from 3 to A."""
    ends = at_least(hand, width)
    if length > 1:
        ends &= _THREE_TO_ACE
        for _ in range(length - 1):
            ends &= ends << 4
    return ranks_of(ends)


def selections(cards: Tally, number: int) -> Sequence[Tally]:
    """Every different way to take so many of the cards, low to high."""
    if number <= 1:
        return _SINGLES(at_least(cards, 1)) if number else (0,)
    if number == 2:  # the usual case, which needs no recursion
        singles, pairs = _SINGLES(at_least(cards, 1)), at_least(cards, 2)
        return [high + low for at, high in enumerate(singles) for low in singles[: at + bool(pairs & high)]]
    return _larger_selections(cards, number)


@lru_cache(maxsize=1 << 9)
def _larger_selections(cards: Tally, number: int) -> tuple[Tally, ...]:
    return tuple(
        copies * ONE[highest] + lower
        for highest in ranks(cards)
        for copies in range(1, min(count(cards, highest), number) + 1)
        for lower in selections(cards % ONE[highest], number - copies)
    )
