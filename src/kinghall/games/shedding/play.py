"""A play is a body, so many of each of some ranks in a row, and perhaps extra cards."""

from functools import lru_cache

from msgspec import Struct

from kinghall.games.shedding.tally import ONE, ONE_OF_EACH, TWO, Rank, Tally, at_least, count, ranks

_THREE_TO_ACE = ONE_OF_EACH % ONE[TWO]


class Play(Struct, frozen=True, gc=False):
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
        return self.kind in ("bomb", "rocket")

    def matches(self, other: "Play") -> bool:
        return self.kind == other.kind and self.length == other.length

    def beats(self, other: "Play") -> bool:
        """The rocket needs no rule of its own: it is the bomb with the highest top."""
        if self.is_bomb != other.is_bomb:
            return self.is_bomb
        return self.top > other.top and (self.is_bomb or self.matches(other))


def body(width: int, length: int, top: Rank) -> Tally:
    return width * (ONE_OF_EACH % ONE[length]) * ONE[top - length + 1]


def tops(hand: Tally, width: int, length: int) -> tuple[Rank, ...]:
    """Where the hand has such a body, low to high. Runs go from 3 to A."""
    ends = at_least(hand, width)
    if length > 1:
        ends &= _THREE_TO_ACE
        for _ in range(length - 1):
            ends &= ends << 4
    return ranks(ends)


@lru_cache(maxsize=1 << 12)
def selections(cards: Tally, number: int) -> tuple[Tally, ...]:
    """Every different way to take so many of the cards."""
    if number == 0:
        return (0,)
    if number == 1:
        return tuple(ONE[rank] for rank in ranks(at_least(cards, 1)))
    return tuple(
        copies * ONE[highest] + lower
        for highest in ranks(at_least(cards, 1))
        for copies in range(1, min(count(cards, highest), number) + 1)
        for lower in selections(cards % ONE[highest], number - copies)
    )
