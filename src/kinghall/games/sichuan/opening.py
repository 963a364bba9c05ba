"""Before play: 换三张 and 定缺."""

from msgspec.structs import replace

from kinghall.games.mahjong.tiles import Suit, Tiles, in_order, without
from kinghall.games.rules import Seat
from kinghall.games.sichuan.hand import SEATS, Hand
from kinghall.games.sichuan.turns import begin_turn
from kinghall.games.sichuan.view import Chose, Gave, Named, Received, Swapped, Voided


def swap(hand: Hand, seat: Seat, tiles: Tiles) -> Hand:
    hand = hand.with_player(seat, held=without(hand.players[seat].held, *tiles), given=tiles)
    hand = hand.telling(Chose(seat)).telling(Gave(tiles), seat)
    if not all(player.given for player in hand.players):
        return hand
    hand = replace(hand, phase="void").telling(Swapped())
    for taker, player in enumerate(hand.players):
        gift = hand.players[(taker - hand.swap_to) % SEATS].given
        hand = hand.with_player(taker, held=in_order(player.held + gift), received=gift)
        hand = hand.telling(Received(gift), taker)
    return hand


def name_void(hand: Hand, seat: Seat, suit: Suit) -> Hand:
    hand = hand.with_player(seat, void=suit).telling(Chose(seat)).telling(Named(suit), seat)
    suits = tuple(player.void for player in hand.players if player.void)
    if len(suits) < SEATS:
        return hand
    return begin_turn(hand.telling(Voided(suits)), hand.dealer, hand.players[hand.dealer].held[-1])
