"""The burial, and the tricks."""

from itertools import islice

from msgspec.structs import replace

from kinghall.games.cards import Cards, low_to_high
from kinghall.games.rules import Refusal, Step, Told
from kinghall.games.shedding.turns import put
from kinghall.games.shengji.hand import Hand
from kinghall.games.shengji.order import TRUMPS, points
from kinghall.games.shengji.parts import failing_part, plain_leads
from kinghall.games.shengji.trick import Lead, winning
from kinghall.games.shengji.view import KITTY, Bottom, Buried, Misthrown, Played, Taken
from kinghall.games.two_decks import SEATS, without

MOST_FOLLOWS_LISTED = 40  # more than a hand has cards, so every answer to a single is listed


def spell(verb: str, cards: Cards) -> str:
    return " ".join((verb, *low_to_high(cards)))


def legal(hand: Hand) -> list[str]:
    """One burial, every lead but the throws, or the first of the follows."""
    held, order = hand.held[hand.on_turn], hand.order
    if not hand.bottom:
        lowest = sorted(order.rising(held), key=lambda card: order.suit[card] == TRUMPS)
        return [spell("bury", tuple(lowest[:KITTY]))]
    if not hand.trick:
        return [spell("play", cards) for cards in plain_leads(order, held)]
    follows = Lead(order, hand.trick[0].cards).follows(held)
    return [spell("play", cards) for cards in islice(follows, MOST_FOLLOWS_LISTED)]


def bury(hand: Hand, cards: Cards) -> Step[Hand] | Refusal:
    if len(cards) != KITTY:
        return Refusal("wrong_count", {"count": KITTY})
    seat = hand.on_turn
    hand = replace(hand, held=put(hand.held, seat, without(hand.held[seat], cards)), bottom=cards)
    return Step(hand, spell("bury", cards), (Told(Buried(seat)), Told(Bottom(cards), frozenset({seat}))))


def lead(hand: Hand, cards: Cards) -> Step[Hand] | Refusal:
    seat = hand.on_turn
    if hand.order.suit_of(cards) is None:
        return Refusal("mixed_suits")
    others = [held for other, held in enumerate(hand.held) if other != seat]
    if (part := failing_part(hand.order, cards, others)) is None:
        return _lay(hand, cards)
    misthrown = Misthrown(seat, cards, len(hand.tricks))
    step = _lay(replace(hand, misthrows=(*hand.misthrows, misthrown)), low_to_high(part))
    return Step(step.state, spell("play", cards), (Told(misthrown), *step.events))


def follow(hand: Hand, cards: Cards) -> Step[Hand] | Refusal:
    return Lead(hand.order, hand.trick[0].cards).fault(hand.held[hand.on_turn], cards) or _lay(hand, cards)


def _lay(hand: Hand, cards: Cards) -> Step[Hand]:
    played = Played(seat := hand.on_turn, cards)
    held = put(hand.held, seat, without(hand.held[seat], cards))
    hand, events = replace(hand, held=held, plays=(*hand.plays, played)), [Told(played)]
    if len(trick := hand.trick) == SEATS:
        plays = [one.cards for one in trick]
        taken = Taken(trick[winning(hand.order, plays)].seat, sum(map(points, plays)))
        hand = replace(hand, tricks=(*hand.tricks, taken))
        events.append(Told(taken))
    if hand.is_over:
        events.append(Told(Bottom(hand.bottom)))
    return Step(hand, spell("play", cards), tuple(events))
