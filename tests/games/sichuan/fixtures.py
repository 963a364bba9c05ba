"""The server's waits and suggestions in one position, for the client's tests."""

from kinghall.games.mahjong.sets import waits
from kinghall.games.mahjong.tiles import PLACE, without
from kinghall.games.sichuan.bot import sight
from kinghall.games.sichuan.bot.levels import on_timeout
from kinghall.games.sichuan.hand import seen_from
from kinghall.games.sichuan.value import value_of


def position(hand, seat, refused, random):
    if hand.phase != "turn":
        return {"timeout": on_timeout(hand, seat), "waits": {}}
    view, melds, found = seen_from(hand, seat), hand.players[seat].melds, {}
    for discard in sight.discards(view):
        held = without(view.hand, discard)
        for tile in waits(held, melds) if sight.lacking(held, view.void, len(melds)) == 1 else ():
            if all(one[1] != view.void for one in held):
                times = value_of((*held, tile), melds, hand.options).times
                found.setdefault(discard, []).append([tile, sight.unseen(view)[PLACE[tile]], times])
    return {"timeout": "", "waits": found}
