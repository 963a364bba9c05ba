"""What the games share in which two partnerships climb from 2 to A with two decks."""

from collections.abc import Mapping
from typing import Any

import msgspec

from kinghall.games.cards import FULL_DECK, Cards, low_to_high, tidy
from kinghall.games.deal import quote
from kinghall.games.rules import Carry, MalformedError, Seat

SEATS = 4
LEVELS = "23456789TJQKA"
CARDS: Cards = low_to_high(FULL_DECK * 2)


def partner(seat: Seat) -> Seat:
    return (seat + 2) % SEATS


def without(hand: Cards, cards: Cards) -> Cards:
    """One copy goes for each that is named."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def read_level(fields: Mapping[str, Any]) -> str:
    level = fields.get("level", LEVELS[0])
    if not isinstance(level, str | int) or (rank := tidy(str(level))) not in tuple(LEVELS):
        raise MalformedError(f"`level` must be a rank from 2 to A, not {quote(level)}")
    return rank


def read_carry(fields: Mapping[str, Any], example: str) -> Carry:
    try:
        return msgspec.convert(fields.get("carry", {}), Carry)
    except msgspec.ValidationError:
        raise MalformedError(f"`carry` must be an object such as {example}") from None


def read_levels(carry: Carry) -> tuple[str, ...]:
    """Of seats 0 and 2, and of seats 1 and 3."""
    levels = carry.get("levels")
    if not isinstance(levels, str) or len(levels) != 2 or set(levels) - set(LEVELS):
        raise MalformedError('`carry.levels` must be the two sides\' levels, as in "2T"')
    return tuple(levels)
