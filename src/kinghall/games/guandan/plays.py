"""What some cards can be played as, and what beats what. `level` is always the rank being played."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from kinghall.games.cards import Card, Cards
from kinghall.games.two_decks import LEVELS

Kind: TypeAlias = Literal[
    "single", "pair", "triple", "full_house", "straight", "tube", "plate", "bomb", "flush", "jokers"
]

RANKS = LEVELS + "BR"
FOUR_JOKERS: Cards = ("B", "B", "R", "R")
SETS: dict[int, Kind] = {1: "single", 2: "pair", 3: "triple"}

_LADDER = "A" + LEVELS


class Run(NamedTuple):
    kind: Kind
    ranks: str
    copies: int


def _runs(kind: Kind, length: int, copies: int) -> list[Run]:
    return [Run(kind, _LADDER[low : low + length], copies) for low in range(len(_LADDER) - length + 1)]


STRAIGHTS = _runs("straight", 5, 1)
RUNS = (*STRAIGHTS, *_runs("tube", 3, 2), *_runs("plate", 2, 3))


class Play(NamedTuple):
    kind: Kind
    top: str  # the rank by which it is compared
    size: int

    @property
    def blast(self) -> int:
        """Its place among the bombs, from 1 for four of a kind. 0 for any other play."""
        if self.kind == "bomb":
            return self.size - 3 if self.size <= 5 else self.size - 2
        return 3 if self.kind == "flush" else 9 if self.kind == "jokers" else 0

    def height(self, level: str) -> int:
        """In a run the level's rank keeps its natural place."""
        is_run = self.kind in ("straight", "tube", "plate", "flush")
        return RANKS.index(self.top) if is_run else power(self.top, level)

    def beats(self, other: "Play | None", level: str) -> bool:
        if other is None:
            return True
        if self.blast != other.blast:
            return self.blast > other.blast
        return self.kind == other.kind and self.height(level) > other.height(level)


def wild_of(level: str) -> Card:
    """逢人配."""
    return level + "h"


def power(rank: str, level: str) -> int:
    """0 for a 2 and 12 for an ace; then 13 for the level's rank, and the jokers."""
    return 13 if rank == level else RANKS.index(rank) + (rank in "BR")


def readings(cards: Cards, level: str) -> list[Play]:
    """Every play that the cards make, strongest first."""
    return list(_readings(tuple(sorted(cards)), level))


@lru_cache(maxsize=1 << 12)
def _readings(cards: Cards, level: str) -> tuple[Play, ...]:
    if cards == FOUR_JOKERS:
        return (Play("jokers", "R", 4),)
    plain = [card for card in cards if card != wild_of(level)]
    found = set(_shapes(plain, len(cards), level)) if cards else set()
    return tuple(sorted(found, key=lambda play: (play.blast, play.height(level), play.kind), reverse=True))


def _shapes(plain: list[Card], size: int, level: str) -> Iterator[Play]:
    """Wild cards fill whatever the plain ones leave open, except a joker's place."""
    held = count_ranks(plain)
    if len(held) <= 1:
        rank = next(iter(held), level)
        if rank in LEVELS or len(plain) == size:
            yield Play(SETS.get(size, "bomb"), rank, size)
    if size == 5 and len(held) <= 2:
        for three in held.keys() & set(LEVELS):
            rest = [(rank, count) for rank, count in held.items() if rank != three]
            if held[three] <= 3 and all(
                count == 2 or (count == 1 and rank in LEVELS) for rank, count in rest
            ):
                yield Play("full_house", three, size)
    for kind, ranks, copies in RUNS if size in (5, 6) else ():
        if len(ranks) * copies == size and all(rank in ranks and held[rank] <= copies for rank in held):
            yield Play(kind, ranks[-1], size)
            if kind == "straight" and len({card[1] for card in plain}) == 1:
                yield Play("flush", ranks[-1], size)


def count_ranks(cards: Iterable[Card]) -> Counter[str]:
    return Counter(card[0] for card in cards)
