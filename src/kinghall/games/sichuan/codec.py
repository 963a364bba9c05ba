"""Sichuan Mahjong in the public record."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from kinghall.games.deal import check_supply, quote, read_pile
from kinghall.games.mahjong.tiles import Tiles, read_tile
from kinghall.games.rules import MalformedError, Setup
from kinghall.games.sichuan.hand import DEALT_EACH, DECK, SEATS, WALL, drawn_swap, piles
from kinghall.games.sichuan.view import Options
from kinghall.games.spec import Layout, RecordCodec

REASONS = {
    "hand_over": "the hand is over",
    "not_your_turn": "nothing is asked of this seat",
    "not_now": "there is no such action at this point",
    "cannot_swap": "a swap is three of the seat's tiles, all of one suit",
    "cannot_void": "a void suit is m, p or s",
    "cannot_discard": "a discard is one tile that the seat holds",
    "void_first": "a seat that holds its void suit must discard from it",
    "locked": "a seat that has won discards the tile that it drew",
    "cannot_kong": "the seat may not kong that tile",
    "cannot_pung": "the seat may not pung that tile",
    "cannot_win": "the seat may not win with that tile",
    "cannot_pass": "a pass names no tile",
}


def _tiles(typed: object, name: str, size: int) -> Tiles:
    return read_pile(typed, name, size, read_tile, "tile", "1m, 5p or 9s")


def read_deal(fields: Mapping[str, Any]) -> Layout:
    typed, dealer, swap_to = fields.get("hands"), fields.get("first", 0), fields.get("swap_to", 1)
    if not isinstance(typed, list | tuple) or len(typed) != SEATS:
        raise MalformedError("`hands` must be a list of four seats' tiles")
    for name, value, allowed in (("first", dealer, range(SEATS)), ("swap_to", swap_to, range(1, SEATS))):
        if type(value) is not int or value not in allowed:
            raise MalformedError(
                f"`{name}` must be a whole number from {allowed[0]} to 3, not {quote(value)}"
            )
    hands = [_tiles(one, f"hands[{seat}]", DEALT_EACH + (seat == dealer)) for seat, one in enumerate(typed)]
    wall = _tiles(fields.get("wall"), "wall", WALL)
    tiles = (*chain(*(one[:DEALT_EACH] for one in hands)), hands[dealer][-1], *wall)
    check_supply(tiles, DECK)
    return Layout(SEATS, (*tiles, f"L{swap_to}"))


def write_deal(setup: Setup[Options]) -> dict[str, Any]:
    hands, wall = piles(setup.deck, setup.first or 0)
    return {"hands": [list(one) for one in hands], "wall": list(wall), "swap_to": drawn_swap(setup.deck)}


CODEC = RecordCodec(read_deal, write_deal, REASONS, read_card=read_tile, in_order=frozenset({"wall"}))
