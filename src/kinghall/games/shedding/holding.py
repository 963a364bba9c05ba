"""Cards with their suits: a bit for each card, in one integer.

A rank has the same four bits as in a tally, ♠ lowest. Holdings add and subtract as the cards do.
"""

from collections.abc import Iterable
from operator import getitem
from typing import TypeAlias

from kinghall.games.cards import FULL_DECK, JOKERS, SUITS, Card, Cards
from kinghall.games.shedding.tally import LETTERS, ONE_OF_EACH, Tally, at_least

Holding: TypeAlias = int

_PLACE = {
    card: 4 * LETTERS.index(card[0]) + (0 if card in JOKERS else SUITS.index(card[1])) for card in FULL_DECK
}
_BIT = {card: 1 << place for card, place in _PLACE.items()}
_SPADES_AND_CLUBS, _SPADES_AND_HEARTS = 0b0101 * ONE_OF_EACH, 0b0011 * ONE_OF_EACH


def _every_subset(byte: int) -> dict[int, Cards]:
    found: dict[int, Cards] = {0: ()}
    for card, place in _PLACE.items():
        if place // 8 == byte:
            found |= {lower + (1 << place % 8): (*cards, card) for lower, cards in found.items()}
    return found


_CARDS_IN_BYTE = [_every_subset(byte) for byte in range(8)]


def holding(cards: Iterable[Card]) -> Holding:
    """Of cards that are all different."""
    return sum(map(_BIT.__getitem__, cards))


def cards_of(held: Holding) -> Cards:
    """Low to high."""
    return sum(map(getitem, _CARDS_IN_BYTE, held.to_bytes(8, "little")), ())


def in_any_suits(cards: Tally) -> Holding:
    return at_least(cards, 1) | at_least(cards, 2) << 1 | at_least(cards, 3) << 2 | at_least(cards, 4) << 3


def tally_of(held: Holding) -> Tally:
    by_halves = held - (held >> 1 & _SPADES_AND_CLUBS)
    return (by_halves & _SPADES_AND_HEARTS) + (by_halves >> 2 & _SPADES_AND_HEARTS)
