"""Which three cards beat which."""

from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias, get_args

from kinghall.games.cards import PLAIN_DECK, Cards

# 单张, 对子, 顺子, 金花, 顺金, 豹子
Kind: TypeAlias = Literal["high_card", "pair", "straight", "flush", "straight_flush", "triple"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_VALUE = {rank: value for value, rank in enumerate("23456789TJQKA", start=2)}


class Strength(NamedTuple):
    """Compares as the hands do. Suits never rank."""

    tier: int
    values: tuple[int, ...]

    @property
    def kind(self) -> Kind:
        return KINDS[self.tier]


def strength(cards: Cards) -> Strength:
    high, middle, low = sorted((_VALUE[card[0]] for card in cards), reverse=True)
    if (high, middle, low) == (14, 3, 2):
        high, middle, low = 3, 2, 1  # A23 is the lowest run
    suited = len({card[1] for card in cards}) == 1
    if high == low:
        return _of("triple", high)
    if middle in (high, low):
        return _of("pair", middle, low if middle == high else high)
    if high - low == 2:
        return _of("straight_flush" if suited else "straight", high)
    return _of("flush" if suited else "high_card", high, middle, low)


def share_beaten(cards: Cards) -> float:
    """The share of all 22,100 hands that are lower."""
    return _shares()[strength(cards)]


@cache
def _shares() -> dict[Strength, float]:
    ranked = sorted(map(strength, combinations(PLAIN_DECK, 3)))
    return {one: place / len(ranked) for place, one in reversed(list(enumerate(ranked)))}


def _of(kind: Kind, *values: int) -> Strength:
    return Strength(KINDS.index(kind), values)
