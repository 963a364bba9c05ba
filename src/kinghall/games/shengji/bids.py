"""亮主: which cards may be shown, and what they name."""

from collections.abc import Sequence

from kinghall.games.cards import JOKERS, SUITS, Card, Cards
from kinghall.games.rules import Refusal, Seat
from kinghall.games.shengji.order import NO_TRUMP
from kinghall.games.shengji.view import Bid


def named_by(card: Card) -> str:
    return NO_TRUMP if card in JOKERS else card[1]


def all_bids(level: str) -> list[Cards]:
    cards = [level + suit for suit in SUITS]
    return [*((card,) for card in cards), *((card, card) for card in (*cards, *JOKERS))]


def fault(cards: Cards, seat: Seat, bids: Sequence[Bid], level: str) -> Refusal | None:
    if cards not in all_bids(level):
        return Refusal("no_such_bid")
    if bids and _strength(cards) <= _strength(bids[-1].cards):
        return Refusal("outbid")
    if bids and bids[-1].seat == seat and bids[-1].cards[0] != cards[0]:
        return Refusal("own_bid")
    return None


def open_to(held: Cards, seat: Seat, bids: Sequence[Bid], level: str) -> list[Cards]:
    """From the weakest."""
    showable = (cards for cards in all_bids(level) if held.count(cards[0]) >= len(cards))
    return [cards for cards in showable if fault(cards, seat, bids, level) is None]


def _strength(cards: Cards) -> int:
    return 3 + JOKERS.index(cards[0]) if cards[0] in JOKERS else len(cards)
