"""How a seat can help a rival in Sichuan Mahjong."""

from functools import lru_cache

from kinghall.games.favours import Chance, Favour
from kinghall.games.mahjong.tiles import COPIES, KINDS, Suit, Tile, Tiles, without
from kinghall.games.rules import Seat
from kinghall.games.sichuan import choices
from kinghall.games.sichuan.bot.sight import lacking
from kinghall.games.sichuan.hand import Hand, Player

SPARES = Favour("spares", 0.1)  # lets a win go rather than take it from this rival
FEEDS = Favour("feeds", 0.02)  # breaks up its own hand to discard what this rival can claim


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    player = hand.players[seat]
    if hand.phase == "claims" and "win" in player.choices:
        return [Chance(SPARES, (hand.turn,), action != "win")]
    if not action.startswith("discard") or player.has_won or player.holds_void():
        return []
    melds, tiles = len(player.melds), choices.discards(player.held, player.void, None)
    wanted = {rival: _wanted(hand.players[rival], tiles) for rival in hand.rivals(seat)}
    if not any(wanted.values()):
        return []
    now = lacking(player.held, player.void, melds)
    needed = {
        rival: [tile for tile in some if lacking(without(player.held, tile), player.void, melds) > now]
        for rival, some in wanted.items()
    }
    return [Chance(FEEDS, (rival,), action.split()[1] in some) for rival, some in needed.items() if some]


def _wanted(rival: Player, tiles: Tiles) -> list[Tile]:
    """Those with which the rival would win, or make a kong."""
    wins = _waits(rival.held, rival.void, len(rival.melds))
    return [tile for tile in tiles if tile in wins or (tile[1] != rival.void and rival.held.count(tile) == 3)]


@lru_cache(maxsize=64)  # a rival's tiles stay the same for three discards or more
def _waits(held: Tiles, void: Suit | None, melds: int) -> Tiles:
    if lacking(held, void, melds) > 1:
        return ()
    return tuple(
        tile for tile in KINDS if held.count(tile) < COPIES and lacking((*held, tile), void, melds) == 0
    )
