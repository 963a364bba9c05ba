"""What a discard is likely to cost, from what the others have shown."""

from kinghall.games.mahjong.tiles import Tile
from kinghall.games.rules import Seat
from kinghall.games.sichuan.bot import sight
from kinghall.games.sichuan.hand import WALL, after
from kinghall.games.sichuan.view import SichuanView

# By its number, the chance that a ready hand waits for a tile of its two suits.
WAITED_FOR = (0.06, 0.09, 0.11, 0.12, 0.12, 0.12, 0.11, 0.09, 0.06)
USUAL_VALUE = 1.8


def cost(view: SichuanView, tile: Tile) -> float:
    """In bases."""
    return sum(_chance(view, seat, tile) * _value(view, seat, tile) for seat in after(view.seat or 0))


def _chance(view: SichuanView, seat: Seat, tile: Tile) -> float:
    won_on = [won.tile for won in view.wins if won.seat == seat]
    if tile[1] == view.voids[seat] or (won_on and view.options.mode == "battle"):
        return 0
    if tile in won_on:
        return 1
    ready = (
        1
        if sight.has_won(view, seat)
        else min(0.85, 1.1 * (len(view.draws) / WALL) ** 1.5 + 0.08 * len(view.melds[seat]))
    )
    has_refused = any(one.tile == tile for one in view.discards[-4:]) or any(
        one.tile == tile and one.seat == seat for one in view.discards
    )
    return ready * WAITED_FOR[int(tile[0]) - 1] * (0.25 if has_refused else 1)


def _value(view: SichuanView, seat: Seat, tile: Tile) -> float:
    melds = view.melds[seat]
    roots = sum(meld.kind != "pung" or meld.tile == tile for meld in melds)
    suits = {meld.tile[1] for meld in melds}
    one_suit = 1 if len(melds) < 2 or len(suits) > 1 else len(melds) if tile[1] in suits else 0.5
    return float(min(view.options.cap, USUAL_VALUE * 2**roots * one_suit))
