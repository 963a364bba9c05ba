"""Cards without their suits: how many of each rank, four bits a rank, in one integer.

Tallies add and subtract as the cards do, and the one with the highest card is the greater.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from kinghall.games.cards import FULL_DECK, JOKERS, RANKS, Card

T = TypeVar("T")

Rank: TypeAlias = int  # 0 for a 3, up to 14 for the big joker
Tally: TypeAlias = int

LETTERS = RANKS + "".join(JOKERS)
ACE, TWO, SMALL_JOKER, BIG_JOKER = (LETTERS.index(letter) for letter in "A2BR")

ONE: tuple[Tally, ...] = tuple(1 << 4 * rank for rank in range(len(LETTERS)))
ONE_OF_EACH: Tally = sum(ONE)
BOTH_JOKERS: Tally = ONE[SMALL_JOKER] + ONE[BIG_JOKER]

# No count passes 7, so the top bit of each rank is free to catch a carry or a borrow.
_TOP_BITS = 8 * ONE_OF_EACH
_LIFT = tuple((8 - copies) * ONE_OF_EACH for copies in range(8))  # carries so many into the top bit
_ONE_OF = {name: ONE[LETTERS.index(name[0])] for name in (*FULL_DECK, *LETTERS)}


def tally(cards: Iterable[Card]) -> Tally:
    """Of cards, or of ranks alone as in `"33344"`."""
    return sum(map(_ONE_OF.__getitem__, cards))


def count(cards: Tally, rank: Rank) -> int:
    return cards >> 4 * rank & 15


def size(cards: Tally) -> int:
    ones, twos, fours = cards & ONE_OF_EACH, cards & 2 * ONE_OF_EACH, cards & 4 * ONE_OF_EACH
    return ones.bit_count() + 2 * twos.bit_count() + 4 * fours.bit_count()


def holds(hand: Tally, cards: Tally) -> bool:
    return ((hand | _TOP_BITS) - cards) & _TOP_BITS == _TOP_BITS


def at_least(cards: Tally, copies: int) -> Tally:
    """One card of each rank of which there are so many."""
    return (cards + _LIFT[copies] & _TOP_BITS) >> 3


def from_rank(cards: Tally, lowest: Rank) -> Tally:
    return cards >> 4 * lowest << 4 * lowest


def by_rank(items: Sequence[T]) -> Callable[[Tally], tuple[T, ...]]:
    """Given an item for each rank, a look-up from one card of each of some ranks to their items, low to high.

    A table of all 32,768 answers would be large, so there is one for the low ranks and one for the high.
    """

    def table(some: Sequence[T]) -> dict[Tally, tuple[T, ...]]:
        found: dict[Tally, tuple[T, ...]] = {0: ()}
        for one, item in zip(ONE, some, strict=False):
            found |= {lower + one: (*chosen, item) for lower, chosen in found.items()}
        return found

    low, high = table(items[:7]), table(items[7:])
    return lambda present: low[present & 0xFFFFFFF] + high[present >> 28]  # seven ranks are 28 bits


ranks_of = by_rank(range(len(LETTERS)))


def ranks(cards: Tally) -> tuple[Rank, ...]:
    """The ranks present, each once, low to high."""
    return ranks_of(at_least(cards, 1))


def spell(cards: Tally) -> str:
    """Ranks alone, low to high."""
    return "".join([LETTERS[rank] * count(cards, rank) for rank in ranks(cards)])
