"""Playing cards, spelled as records spell them: `3s`, `Th`, and the jokers `B` and `R`."""

import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "3456789TJQKA2"
SUITS = "shcd"
JOKERS: Cards = ("B", "R")
PLAIN_DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
FULL_DECK: Cards = PLAIN_DECK + JOKERS

_PLACE = {card: place for place, card in enumerate(FULL_DECK)}
_SYMBOLS = dict(zip(SUITS, ("♠♤", "♥♡", "♣♧", "♦♢"), strict=True))
_SPELLINGS = {card.upper(): card for card in FULL_DECK} | {
    spelling: rank + suit
    for rank, suit in ((card[0], card[1]) for card in PLAIN_DECK)
    for symbol in _SYMBOLS[suit]
    for spelling in (rank + symbol, symbol + rank)
}
# Phones put one of these after a suit symbol, to draw it as text or as an emoji.
_NO_VARIATION_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")


def low_to_high(cards: Iterable[Card]) -> Cards:
    """By rank, and within a rank ♠ ♥ ♣ ♦."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def tidy(typed: str) -> str:
    """Cards or ranks as someone typed them, in plain capitals and with `T` for ten."""
    plain = unicodedata.normalize("NFKC", typed).translate(_NO_VARIATION_SELECTORS)
    return plain.strip().upper().replace("10", "T")


def read_action(typed: str) -> str:
    """An action as someone typed it, in plain small letters and with single spaces."""
    return " ".join(unicodedata.normalize("NFKC", typed).lower().split())


def read_card(typed: str) -> Card | None:
    """`Th` for any of `Th`, `10H`, `♥10` and `t♥`; None for what is no card."""
    return _SPELLINGS.get(typed) or _SPELLINGS.get(tidy(typed))
