"""How a seat can help a rival in Sichuan Mahjong."""

from kinghall.games.favours import Chance, Favour
from kinghall.games.mahjong.tiles import Tile, without
from kinghall.games.rules import Seat
from kinghall.games.sichuan import choices
from kinghall.games.sichuan.bot.sight import lacking
from kinghall.games.sichuan.hand import Hand, Player

SPARES = Favour("spares", 0.08)  # lets a win go rather than take it from this rival
FEEDS = Favour("feeds", 0.04)  # breaks up its own hand to discard what this rival can claim


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    player = hand.players[seat]
    if hand.phase == "claims" and "win" in player.choices:
        return [Chance(SPARES, (hand.turn,), action != "win")]
    if not action.startswith("discard") or player.has_won or player.holds_void():
        return []
    now, melds = lacking(player.held, player.void, len(player.melds)), len(player.melds)
    needed = [
        tile
        for tile in choices.discards(player.held, player.void, None)
        if lacking(without(player.held, tile), player.void, melds) > now
    ]
    wanted = {
        rival: [tile for tile in needed if _wants(hand.players[rival], tile)] for rival in hand.rivals(seat)
    }
    return [Chance(FEEDS, (rival,), action.split()[1] in tiles) for rival, tiles in wanted.items() if tiles]


def _wants(rival: Player, tile: Tile) -> bool:
    wins = lacking((*rival.held, tile), rival.void, len(rival.melds)) == 0
    return wins or (tile[1] != rival.void and rival.held.count(tile) == 3)
