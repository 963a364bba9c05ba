"""Cards without their suits: how many of each rank, four bits a rank, in one integer.

Tallies add and subtract as the cards do, and the one with the highest card is the greater.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from kinghall.games.cards import FULL_DECK, JOKERS, RANKS, Card

Rank: TypeAlias = int  # 0 for a 3, up to 14 for the big joker
Tally: TypeAlias = int

LETTERS = RANKS + "".join(JOKERS)
ACE, TWO, SMALL_JOKER, BIG_JOKER = (LETTERS.index(letter) for letter in "A2BR")

ONE: tuple[Tally, ...] = tuple(1 << 4 * rank for rank in range(len(LETTERS)))
ONE_OF_EACH: Tally = sum(ONE)
BOTH_JOKERS: Tally = ONE[SMALL_JOKER] + ONE[BIG_JOKER]

# No count passes 7, so the top bit of each rank is free to catch a carry or a borrow.
_TOP_BITS = 8 * ONE_OF_EACH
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
    return (cards + (8 - copies) * ONE_OF_EACH & _TOP_BITS) >> 3


def from_rank(cards: Tally, lowest: Rank) -> Tally:
    return cards >> 4 * lowest << 4 * lowest


@lru_cache(maxsize=1 << 15)
def ranks(cards: Tally) -> tuple[Rank, ...]:
    """The ranks present, each once, low to high."""
    return tuple(rank for rank in range(len(LETTERS)) if count(cards, rank))


@lru_cache(maxsize=1 << 15)
def spell(cards: Tally) -> str:
    """Ranks alone, low to high."""
    return "".join(letter * count(cards, rank) for rank, letter in enumerate(LETTERS))
