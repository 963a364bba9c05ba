"""What a seat works out from its view."""

from kinghall.games.mahjong.distance import distance
from kinghall.games.mahjong.tiles import COPIES, Suit, Tiles, counts_of
from kinghall.games.rules import Seat
from kinghall.games.sichuan import choices
from kinghall.games.sichuan.view import SichuanView

# A claimed tile is still counted among the discards.
_FROM_HAND = {"pung": 2, "kong": 3, "hidden": 4, "added": 2}


def unseen(view: SichuanView) -> list[int]:
    """Of each kind of tile, the copies that may be in the wall or in another's hand."""
    seen = [
        *view.hand,
        *(one.tile for one in view.discards),
        *(won.tile for won in view.wins if won.giver is None),
    ]
    seen += [meld.tile for melds in view.melds for meld in melds for _ in range(_FROM_HAND[meld.kind])]
    return [COPIES - count for count in counts_of(seen)]


def lacking(tiles: Tiles, void: Suit | None, melds: int) -> int:
    return distance(counts_of(tile for tile in tiles if tile[1] != void), melds)


def has_won(view: SichuanView, seat: Seat | None) -> bool:
    return any(won.seat == seat for won in view.wins)


def discards(view: SichuanView) -> Tiles:
    return choices.discards(view.hand, view.void, view.drawn if has_won(view, view.seat) else None)
