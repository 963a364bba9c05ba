"""The deal, with its bids, and the last call that follows it.

At a table the clock deals, and nobody is asked anything until the last card. With no clock, as in a record
or a duel, the seats are asked in turn, and each `pass` deals one more card to everyone.
"""

from msgspec.structs import replace

from kinghall.games.cards import Cards, low_to_high
from kinghall.games.rules import Prompt, Refusal, Seat, Step, Told
from kinghall.games.shedding.turns import put
from kinghall.games.shengji import bids
from kinghall.games.shengji.hand import Hand
from kinghall.games.shengji.view import DEALT_EACH, Bid, Dealing, Declared, Drew, Kitty
from kinghall.games.two_decks import SEATS


def is_open(hand: Hand) -> bool:
    return hand.trump is None


def is_dealing(hand: Hand) -> bool:
    return hand.dealt < DEALT_EACH


def prompts(hand: Hand) -> tuple[Prompt, ...]:
    """Who is asked never depends on who could bid."""
    return tuple(
        Prompt(seat, hand.actions[seat], private=True, renewals=len(hand.bids)) for seat in _asked(hand)
    )


def legal(hand: Hand, seat: Seat) -> list[str]:
    shown = [] if seat in hand.content else bids.open_to(hand.held[seat], seat, hand.bids, hand.level)
    return ["pass"] * (seat in _asked(hand)) + ["bid " + " ".join(cards) for cards in shown]


def bid(hand: Hand, seat: Seat, cards: Cards) -> Step[Hand] | Refusal:
    if seat in hand.content:
        return Refusal("not_your_turn")
    if refusal := bids.fault(cards, seat, hand.bids, hand.level):
        return refusal
    made, content = Bid(seat, cards), frozenset(() if is_dealing(hand) else (seat,))
    hand = replace(hand, bids=(*hand.bids, made), content=content)
    return Step(hand, f"bid {' '.join(cards)} @ {hand.dealt}", (Told(made),))


def pass_turn(hand: Hand, seat: Seat) -> Step[Hand] | Refusal:
    if seat not in _asked(hand):
        return Refusal("not_your_turn")
    action = f"pass @ {hand.dealt}"
    if is_dealing(hand):
        return replace(deal_to(hand, hand.dealt + 1), action=action)
    return Step(replace(hand, content=hand.content | {seat}), action, ())


def resume(hand: Hand) -> Step[Hand]:
    return deal_to(hand, hand.dealt + 1) if is_dealing(hand) else _declare(hand)


def deal_to(hand: Hand, dealt: int) -> Step[Hand]:
    events = []
    for number in range(hand.dealt, dealt):
        events.append(Told(Dealing(number + 1)))
        events += [Told(Drew(pile[number]), frozenset({seat})) for seat, pile in enumerate(hand.piles)]
    held = tuple(low_to_high(pile[:dealt]) for pile in hand.piles)
    return Step(replace(hand, dealt=dealt, held=held), "", tuple(events))


def _declare(hand: Hand) -> Step[Hand]:
    last = hand.bids[-1] if hand.bids else None
    dealer = hand.dealer if hand.dealer is not None else last.seat if last else hand.first
    card = last.cards[0] if last else hand.kitty[0]
    declared = Declared(dealer, bids.named_by(card), None if last else card)
    held = put(hand.held, dealer, low_to_high(hand.held[dealer] + hand.kitty))
    hand = replace(hand, dealer=dealer, trump=declared.trump, turned=declared.turned, held=held)
    return Step(hand, "", (Told(declared), Told(Kitty(hand.kitty), frozenset({dealer}))))


def _asked(hand: Hand) -> list[Seat]:
    if is_dealing(hand):
        return [(hand.first + hand.dealt - 1) % SEATS]
    return [seat for seat in range(SEATS) if seat not in hand.content]
