"""Playing cards, spelled as records spell them: `3s`, `Th`, and the jokers `B` and `R`."""

from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "3456789TJQKA2"
SUITS = "shcd"
JOKERS: Cards = ("B", "R")
PLAIN_DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
