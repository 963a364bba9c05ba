"""The kernel's view of a seat. Its structs are all bytes, in the order of shape.h and guess.h."""

from ctypes import CDLL, c_float, c_uint64
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from kinghall.games.kernels import load_kernel
from kinghall.games.mahjong.sets import Meld
from kinghall.games.mahjong.tiles import SUITS, Suit, Tile, Tiles, counts_of, without
from kinghall.games.sichuan.bot import sight
from kinghall.games.sichuan.hand import WALL, after
from kinghall.games.sichuan.view import SichuanView

PLAIN, PUNGS = 3, 4  # a plan below these is 清一色 in that suit
MOST_GUESSES = 512
_UNKNOWN_SUIT = 3


@cache
def _kernel() -> CDLL:
    return load_kernel(Path(__file__).parent.parent / "kernel")


class Shape(NamedTuple):
    held: Tiles
    melds: tuple[Meld, ...]
    void: Suit

    @classmethod
    def of(cls, view: SichuanView) -> Self:
        return cls(view.hand, view.melds[view.seat or 0], view.void or SUITS[0])

    def less(self, tile: Tile) -> Self:
        return self._replace(held=without(self.held, tile))

    def with_pung(self, tile: Tile) -> Self:
        return self._replace(held=without(self.held, tile, tile), melds=(*self.melds, Meld("pung", tile)))

    def packed(self) -> bytes:
        melded = counts_of(tile for meld in self.melds for tile in meld.tiles)
        return bytes((*counts_of(self.held), *melded, len(self.melds), SUITS.index(self.void)))

    def plans(self) -> list[int]:
        """Those that its declared sets leave open."""
        suits = [
            suit for suit in SUITS if suit != self.void and all(meld.tile[1] == suit for meld in self.melds)
        ]
        return [PLAIN, PUNGS, *map(SUITS.index, suits)]

    def lacking(self, plan: int = PLAIN) -> int:
        return int(_kernel().shortfall(self.packed(), plan))

    def useful(self, plan: int, unseen: list[int]) -> int:
        return int(_kernel().useful(self.packed(), plan, bytes(unseen)))


class Outlook(NamedTuple):
    gain: float  # in bases
    chance: float


def imagine(view: SichuanView, seed: int, *, after_seat: int) -> None:
    """Guess at the hidden tiles, with play going on from the seat after `after_seat`."""
    me, options = view.seat or 0, view.options
    rivals, plays_on = after(me), options.mode == "river"
    known = (
        *sight.unseen(view),
        *(SUITS.index(view.voids[seat]) if view.voids else _UNKNOWN_SUIT for seat in rivals),
        *(view.counts[seat] for seat in rivals),
        *(plays_on or not sight.has_won(view, seat) for seat in rivals),
        WALL - len(view.draws),
        (after_seat - me) % 4,
        options.cap,
        plays_on,
        options.self_draw == "double",
    )
    _kernel().imagine(bytes(known), c_uint64(seed))


def foresee(shape: Shape, plan: int, guesses: int) -> Outlook:
    """Over the guesses last imagined, for a hand that has discarded."""
    outcome = (c_float * 2)()
    _kernel().foresee(shape.packed(), plan, min(guesses, MOST_GUESSES), outcome)
    return Outlook(*outcome)
