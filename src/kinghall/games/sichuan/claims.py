"""A tile on offer: the answers, which stay secret, and what comes of them."""

from msgspec.structs import replace

from kinghall.games.mahjong.sets import Meld
from kinghall.games.rules import Seat
from kinghall.games.sichuan import choices, payments, turns
from kinghall.games.sichuan.hand import Hand, after
from kinghall.games.sichuan.view import May, Won


def answer(hand: Hand, seat: Seat, action: str) -> Hand:
    player = hand.players[seat]
    declined = choices.win_on_offer(hand, seat) if "win" in player.choices and action != "win" else None
    hand = hand.with_player(
        seat, choices=(), answer=action, let_go=declined.times if declined else player.let_go
    )
    return hand.telling(May(()), seat)


def awaited(hand: Hand) -> list[Seat]:
    """Once someone has won, only the other wins are waited for."""
    seats = [seat for seat, player in enumerate(hand.players) if player.choices]
    if any(player.answer == "win" for player in hand.players):
        return seats if any("win" in hand.players[seat].choices for seat in seats) else []
    return seats


def close(hand: Hand) -> Hand:
    offer = hand.discards[-1]
    answers = {seat: hand.players[seat].answer or "pass" for seat in after(offer.seat)}
    claimants = [seat for seat, said in answers.items() if said != "pass"]
    hand = replace(hand, players=tuple(replace(player, choices=(), answer=None) for player in hand.players))
    if not claimants and not offer.adding:
        return turns.go_on(hand, offer.seat)
    hand = replace(hand, discards=(*hand.discards[:-1], replace(offer, taken=True)))
    if winners := [seat for seat in claimants if answers[seat] == "win"]:
        return _win(hand, winners)
    if offer.adding:
        return _add_to_pung(hand)
    [seat] = claimants
    if answers[seat].startswith("pung"):
        hand = turns.declare(hand, seat, Meld("pung", offer.tile, offer.seat), from_hand=2)
        return replace(hand, phase="turn", turn=seat, drawn=None, after_kong=False)
    hand = turns.declare(hand, seat, Meld("kong", offer.tile, offer.seat), from_hand=3)
    return turns.draw(payments.for_kong(hand, seat, [offer.seat], 2, "kong"), seat, replacement=True)


def _win(hand: Hand, winners: list[Seat]) -> Hand:
    offer, is_first = hand.discards[-1], not hand.wins
    for seat in winners:
        value = choices.win_on_offer(hand, seat)
        assert value is not None
        hand = turns.note_win(hand, Won(seat, offer.tile, offer.seat), value)
        hand = payments.pay(hand, offer.seat, seat, value.times * hand.base, "win")
    if hand.after_kong and not offer.adding:
        hand = payments.transfer_kong(hand, offer.seat, winners)
    if is_first and len(winners) > 1:
        hand = replace(hand, next_dealer=offer.seat)
    return turns.go_on(hand, winners[-1])


def _add_to_pung(hand: Hand) -> Hand:
    seat, tile = hand.turn, hand.discards[-1].tile
    pung = next(meld for meld in hand.players[seat].melds if meld.tile == tile)
    hand = turns.declare(hand, seat, replace(pung, kind="added"), from_hand=0)
    hand = payments.for_kong(hand, seat, hand.rivals(seat), int(tile == hand.drawn), "added")
    return turns.draw(hand, seat, replacement=True)
