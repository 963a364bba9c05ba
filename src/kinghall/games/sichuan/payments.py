"""Who pays whom: for kongs, for wins, and at an empty wall."""

from msgspec.structs import replace

from kinghall.games.mahjong.sets import waits
from kinghall.games.rules import Seat
from kinghall.games.sichuan.hand import Hand, after
from kinghall.games.sichuan.value import value_of
from kinghall.games.sichuan.view import Cause, Paid


def pay(hand: Hand, payer: Seat, payee: Seat, amount: int, cause: Cause) -> Hand:
    """Cut to what the payer has at this moment."""
    if hand.stacks is not None:
        amount = min(amount, hand.stacks[payer] + hand.players[payer].net)
    if amount == 0:
        return hand
    paid = Paid(payer, payee, amount, cause)
    hand = hand.with_player(payer, net=hand.players[payer].net - amount)
    hand = hand.with_player(payee, net=hand.players[payee].net + amount)
    return replace(hand, payments=(*hand.payments, paid)).telling(paid)


def for_kong(hand: Hand, seat: Seat, payers: list[Seat], bases: int, cause: Cause) -> Hand:
    """刮风下雨."""
    before = len(hand.payments)
    for payer in payers:
        hand = pay(hand, payer, seat, bases * hand.base, cause)
    return hand.with_player(seat, kongs=(*hand.players[seat].kongs, hand.payments[before:]))


def transfer_kong(hand: Hand, seat: Seat, winners: list[Seat]) -> Hand:
    """呼叫转移: a kong that led to a 杠上炮 is handed on."""
    *earlier, latest = hand.players[seat].kongs
    share, odd = divmod(sum(paid.amount for paid in latest), len(winners))
    for place, winner in enumerate(winners):
        hand = pay(hand, seat, winner, share + (place < odd), "transfer")
    return hand.with_player(seat, kongs=tuple(earlier))


def best_wait(hand: Hand, seat: Seat) -> int:
    """0 for a seat that is not ready."""
    player = hand.players[seat]
    tiles = () if player.holds_void() else waits(player.held, player.melds)
    values = (value_of((*player.held, tile), player.melds, hand.options) for tile in tiles)
    return max((value.times for value in values if value), default=0)


def at_empty_wall(hand: Hand) -> Hand:
    """退税, 查花猪 and 查大叫, among the seats that never won."""
    seats = [seat for seat in (hand.dealer, *after(hand.dealer)) if not hand.players[seat].has_won]
    ready = {seat: best_wait(hand, seat) for seat in seats}
    pigs = {seat for seat in seats if hand.players[seat].holds_void()}
    owing = [
        (payer, payee) for payer in seats if not ready[payer] for payee in after(payer) if payee in seats
    ]
    for payer, payee in owing:
        earned = sum(
            paid.amount for kong in hand.players[payer].kongs for paid in kong if paid.payer == payee
        )
        hand = pay(hand, payer, payee, earned, "refund")
    for payer, payee in owing:
        if payer in pigs and payee not in pigs:
            hand = pay(hand, payer, payee, hand.options.cap * hand.base, "pig")
    for payer, payee in owing:
        if payer not in pigs:
            hand = pay(hand, payer, payee, ready[payee] * hand.base, "unready")
    return hand
