"""A seat's turn: it draws, and then discards, kongs or wins."""

from msgspec.structs import replace

from kinghall.games.mahjong.sets import Meld
from kinghall.games.mahjong.tiles import Tile, in_order, without
from kinghall.games.rules import Seat
from kinghall.games.sichuan import choices, payments
from kinghall.games.sichuan.hand import Hand
from kinghall.games.sichuan.view import Discard, Discarded, Drew, May, Melded, Took, Value, Won


def begin_turn(hand: Hand, seat: Seat, drawn: Tile, *, after_kong: bool = False) -> Hand:
    hand = replace(hand, phase="turn", turn=seat, drawn=drawn, after_kong=after_kong).telling(
        Took(drawn), seat
    )
    return _allow(hand, seat, choices.on_drawing(hand))


def _allow(hand: Hand, seat: Seat, allowed: tuple[str, ...]) -> Hand:
    return hand.with_player(seat, choices=allowed).telling(May(allowed), seat) if allowed else hand


def draw(hand: Hand, seat: Seat, *, replacement: bool = False) -> Hand:
    tile, wall = (hand.wall[-1], hand.wall[:-1]) if replacement else (hand.wall[0], hand.wall[1:])
    hand = replace(hand, wall=wall, draws=hand.draws + ("abcd" if replacement else "0123")[seat])
    hand = hand.with_player(seat, held=in_order((*hand.players[seat].held, tile)), let_go=0)
    return begin_turn(hand.telling(Drew(seat, replacement)), seat, tile, after_kong=replacement)


def go_on(hand: Hand, last: Seat) -> Hand:
    """The next seat in play after `last` draws, unless the hand is over."""
    if sum(map(hand.is_in_play, range(len(hand.players)))) > 1:
        if hand.wall:
            return draw(hand, hand.rivals(last)[0])
        hand = payments.at_empty_wall(hand)
    return replace(hand, phase="over").telling(hand.revealed)


def offer(hand: Hand, tile: Tile, *, adding: bool = False) -> Hand:
    """A discard, or the fourth tile of a 补杠, lies open to claims."""
    seat = hand.turn
    hand = hand.with_player(seat, held=without(hand.players[seat].held, tile), choices=())
    hand = replace(hand, phase="claims", discards=(*hand.discards, Discard(seat, tile, adding, taken=False)))
    hand = hand.telling(Discarded(seat, tile, adding))
    for rival in hand.rivals(seat):
        hand = _allow(hand, rival, choices.on_offer(hand, rival))
    return hand


def declare(hand: Hand, seat: Seat, meld: Meld, from_hand: int) -> Hand:
    player = hand.players[seat]
    melds = tuple(meld if one.tile == meld.tile else one for one in player.melds)
    held = without(player.held, *[meld.tile] * from_hand)
    hand = hand.with_player(seat, held=held, melds=melds if meld in melds else (*melds, meld), choices=())
    return hand.telling(Melded(seat, meld))


def kong(hand: Hand, tile: Tile) -> Hand:
    seat = hand.turn
    if hand.players[seat].held.count(tile) == 1:
        return offer(hand, tile, adding=True)
    hand = declare(hand, seat, Meld("hidden", tile), from_hand=4)
    return draw(payments.for_kong(hand, seat, hand.rivals(seat), 2, "hidden"), seat, replacement=True)


def note_win(hand: Hand, won: Won, value: Value) -> Hand:
    hand = hand.with_player(won.seat, has_won=True, choices=())
    next_dealer = hand.next_dealer if hand.wins else won.seat
    return replace(
        hand, wins=(*hand.wins, won), values=(*hand.values, value), next_dealer=next_dealer
    ).telling(won)


def win(hand: Hand) -> Hand:
    """自摸."""
    seat, tile, value = hand.turn, hand.drawn, choices.own_win(hand)
    assert tile is not None
    assert value is not None
    hand = note_win(
        hand.with_player(seat, held=without(hand.players[seat].held, tile)), Won(seat, tile, None), value
    )
    bases = value.times + (hand.options.self_draw == "base")
    for payer in hand.rivals(seat):
        hand = payments.pay(hand, payer, seat, bases * hand.base, "self_draw")
    return go_on(hand, seat)
