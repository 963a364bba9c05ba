"""What a seat may do: on its own draw, and with another's tile."""

from itertools import combinations

from kinghall.games.mahjong.sets import Meld, waits
from kinghall.games.mahjong.tiles import Suit, Tile, Tiles, without
from kinghall.games.rules import Seat
from kinghall.games.sichuan.hand import Hand, Player
from kinghall.games.sichuan.value import value_of
from kinghall.games.sichuan.view import Value


def swaps(held: Tiles) -> list[Tiles]:
    return [three for three in dict.fromkeys(combinations(held, 3)) if three[0][1] == three[2][1]]


def discards(held: Tiles, void: Suit | None, locked_to: Tile | None) -> Tiles:
    """A winner who plays on lets go of what it drew. Anyone else is first rid of the void suit."""
    if locked_to is not None:
        return (locked_to,)
    return tuple(dict.fromkeys([tile for tile in held if tile[1] == void] or held))


def own_win(hand: Hand) -> Value | None:
    """自摸, for the seat on turn."""
    player, options = hand.players[hand.turn], hand.options
    is_first_act = not any(one.melds for one in hand.players) and all(
        one.seat != hand.turn for one in hand.discards
    )
    is_dealt = is_first_act and not hand.draws
    if player.holds_void() or (is_dealt and options.mode == "river"):
        return None
    circumstances = {
        "kong_blossom": hand.after_kong,
        "last_tile": not hand.wall,
        "heaven" if is_dealt else "earth": is_first_act and options.heaven and options.mode == "battle",
        "self_draw": options.self_draw == "double",
    }
    return value_of(player.held, player.melds, options, tuple(filter(circumstances.get, circumstances)))


def win_on_offer(hand: Hand, seat: Seat) -> Value | None:
    player, offer = hand.players[seat], hand.discards[-1]
    if player.holds_void() or offer.tile[1] == player.void:
        return None
    circumstances = {
        "robbed_kong": offer.adding,
        "kong_shot": hand.after_kong and not offer.adding,
        "last_tile": not hand.wall,
    }
    held = (*player.held, offer.tile)
    return value_of(held, player.melds, hand.options, tuple(filter(circumstances.get, circumstances)))


def on_drawing(hand: Hand) -> tuple[str, ...]:
    player, drawn = hand.players[hand.turn], hand.drawn
    assert drawn is not None
    pungs = {meld.tile for meld in player.melds}
    fours = [tile for tile in dict.fromkeys(player.held) if tile in pungs or player.held.count(tile) == 4]
    if player.has_won:
        fours = (
            [drawn]
            if drawn in fours and _kong_keeps_waits(player, without(player.held, drawn), drawn)
            else []
        )
    kongs = [f"kong {tile}" for tile in fours if hand.wall and tile[1] != player.void]
    return (*(["win"] if own_win(hand) else []), *kongs)


def on_offer(hand: Hand, seat: Seat) -> tuple[str, ...]:
    """Nothing at all, not even a pass, for a seat with no claim."""
    player, offer = hand.players[seat], hand.discards[-1]
    value, tile = win_on_offer(hand, seat), offer.tile
    alike = 0 if offer.adding or tile[1] == player.void else player.held.count(tile)
    allowed = {
        "win": value is not None and value.times > player.let_go,
        f"kong {tile}": alike == 3
        and hand.wall
        and (not player.has_won or _kong_keeps_waits(player, player.held, tile)),
        f"pung {tile}": alike >= 2 and not player.has_won,
    }
    claims = tuple(filter(allowed.get, allowed))
    return (*claims, "pass") if claims else ()


def _kong_keeps_waits(player: Player, before: Tiles, tile: Tile) -> bool:
    melds = (*(meld for meld in player.melds if meld.tile != tile), Meld("kong", tile))
    return waits(tuple(one for one in before if one != tile), melds) == waits(before, player.melds)
