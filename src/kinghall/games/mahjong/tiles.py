"""Tiles, spelled as records spell them: a number and `m` (万), `p` (筒) or `s` (条)."""

import unicodedata
from collections.abc import Iterable
from typing import Literal, TypeAlias

Tile: TypeAlias = str
Tiles: TypeAlias = tuple[Tile, ...]
Suit: TypeAlias = Literal["m", "p", "s"]

SUITS: tuple[Suit, ...] = ("m", "p", "s")
KINDS: Tiles = tuple(f"{number}{suit}" for suit in SUITS for number in range(1, 10))
COPIES = 4

PLACE = {tile: place for place, tile in enumerate(KINDS)}
_SPELLED_OUT = str.maketrans("一二三四五伍六七八九万萬筒饼餅条條索", "1234556789mmpppsss")


def in_order(tiles: Iterable[Tile]) -> Tiles:
    return tuple(sorted(tiles, key=PLACE.__getitem__))


def without(tiles: Tiles, *gone: Tile) -> Tiles:
    """Raises `ValueError` for a tile that is not there."""
    left = list(tiles)
    for tile in gone:
        left.remove(tile)
    return tuple(left)


def counts_of(tiles: Iterable[Tile]) -> list[int]:
    """How many there are of each of `KINDS`."""
    counts = [0] * len(KINDS)
    for tile in tiles:
        counts[PLACE[tile]] += 1
    return counts


def plainly(typed: str) -> str:
    """`5p` for `五筒`, `5筒` or `５Ｐ`."""
    return unicodedata.normalize("NFKC", typed).strip().lower().translate(_SPELLED_OUT)


def read_tile(typed: str) -> Tile | None:
    return tile if (tile := plainly(typed)) in PLACE else None
