"""The ways in which tiles make a winning hand, and the tiles that a hand waits for."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from kinghall.games.mahjong.tiles import COPIES, KINDS, PLACE, Tile, Tiles, in_order, without
from kinghall.games.rules import Seat

Reading: TypeAlias = tuple[Tiles, ...]  # the pair and the sets, or seven pairs


class Meld(Struct, frozen=True):
    """A declared set: 碰, 直杠, 暗杠, or a pung that became a 补杠."""

    kind: Literal["pung", "kong", "hidden", "added"]
    tile: Tile
    giver: Seat | None = None

    @property
    def tiles(self) -> Tiles:
        return (self.tile,) * (3 if self.kind == "pung" else 4)


@lru_cache(maxsize=4096)
def readings(concealed: Tiles) -> tuple[Reading, ...]:
    """Of tiles in order. There are none unless they are a whole hand, less its declared sets."""
    pairs = [tile for tile in dict.fromkeys(concealed) if concealed.count(tile) > 1]
    found = [((tile, tile), *sets) for tile in pairs for sets in _as_sets(without(concealed, tile, tile))]
    if len(concealed) == 14 and concealed[::2] == concealed[1::2]:
        found.append(tuple((tile, tile) for tile in concealed[::2]))
    return tuple(found)


def _as_sets(tiles: Tiles) -> Iterator[Reading]:
    if not tiles:
        yield ()
        return
    lowest = tiles[0]
    alike, row = (lowest,) * 3, KINDS[PLACE[lowest] : PLACE[lowest] + 3]
    if tiles[:3] == alike:
        yield from ((alike, *rest) for rest in _as_sets(tiles[3:]))
    if lowest[0] <= "7" and row[1] in tiles and row[2] in tiles:
        yield from ((row, *rest) for rest in _as_sets(without(tiles, *row)))


def waits(concealed: Tiles, melds: tuple[Meld, ...]) -> Tiles:
    """The tiles that would complete the hand, but for any of which it owns all four."""
    owned = [*concealed, *(tile for meld in melds for tile in meld.tiles)]
    return tuple(
        tile for tile in KINDS if owned.count(tile) < COPIES and readings(in_order((*concealed, tile)))
    )
