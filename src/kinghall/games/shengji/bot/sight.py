"""What a seat can work out from its view: the cards not yet seen, and who has run out of what."""

from collections import Counter
from functools import cached_property

from kinghall.games.cards import SUITS, Card, Cards
from kinghall.games.rules import Seat
from kinghall.games.shengji.order import TRUMPS, order_of, points
from kinghall.games.shengji.parts import can_beat
from kinghall.games.shengji.trick import Lead, winning
from kinghall.games.shengji.view import DEALT_EACH, ShengjiView
from kinghall.games.two_decks import CARDS, SEATS, partner

ALL_SUITS = SUITS + TRUMPS

_DECK = Counter(CARDS)


class Sight:
    """Of the seat on turn, once the bidding is over."""

    def __init__(self, view: ShengjiView) -> None:
        assert view.seat is not None
        assert view.trump is not None
        self.view, self.seat, self.hand = view, view.seat, view.hand
        self.partner = partner(view.seat)
        self.rivals = ((view.seat + 1) % SEATS, (view.seat + 3) % SEATS)
        self.order = order_of(view.level, view.trump)
        self.suits = {suit: self.order.rising(self.order.in_suit(view.hand, suit)) for suit in ALL_SUITS}
        self.trick = view.plays[SEATS * len(view.tricks) :]
        self.lead = Lead(self.order, self.trick[0].cards) if self.trick else None
        self.at_stake = sum(points(played.cards) for played in self.trick)
        self.is_burying = len(view.hand) > DEALT_EACH
        self.is_last = len(self.trick) == SEATS - 1

    @cached_property
    def holder(self) -> tuple[Seat, Cards]:
        """Who is winning the trick, and with what."""
        best = self.trick[winning(self.order, [played.cards for played in self.trick])]
        return best.seat, best.cards

    @cached_property
    def unseen(self) -> Cards:
        """In the other hands, or for all but the dealer in the kitty."""
        played = [card for one in self.view.plays for card in one.cards]
        return tuple((_DECK - Counter([*self.hand, *self.view.bottom, *played])).elements())

    @cached_property
    def voids(self) -> list[set[str]]:
        """By seat, the suits that it has failed to follow."""
        voids: list[set[str]] = [set() for _ in range(SEATS)]
        for number, played in enumerate(plays := self.view.plays):
            led = self.order.suit[plays[number - number % SEATS].cards[0]]
            if self.order.suit_of(played.cards) != led:
                voids[played.seat].add(led)
        return voids

    @cached_property
    def shown(self) -> list[Counter[Card]]:
        """By seat, the cards of its bids and failed throws that it has not played since."""
        shown: list[Counter[Card]] = [Counter() for _ in range(SEATS)]
        for bid in self.view.bids:
            shown[bid.seat] |= Counter(bid.cards)
        throws = {SEATS * throw.trick: throw.cards for throw in self.view.misthrows}
        for number, played in enumerate(self.view.plays):
            if number in throws:
                shown[played.seat] |= Counter(throws[number])
            if shown[played.seat]:
                shown[played.seat] -= Counter(played.cards)
        return shown

    def is_top(self, part: Cards) -> bool:
        """No unseen cards of its suit beat it."""
        return not can_beat(self.order, self.unseen, part)

    def may_ruff(self, seat: Seat, suit: str) -> bool:
        """As far as the play has shown."""
        is_out = suit in self.voids[seat] or not self.order.in_suit(self.unseen, suit)
        return suit != TRUMPS and is_out and TRUMPS not in self.voids[seat]
