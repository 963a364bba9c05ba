"""The server's verdicts on some cards in one position, for the client's tests."""

from itertools import islice

from kinghall.games.shengji.trick import Lead

MOST_FOLLOWS = 300


def position(hand, seat, refused, random):
    if not hand.trick:
        return {"verdicts": [], "follows": []}
    lead, held = Lead(hand.order, hand.trick[0].cards), hand.held[seat]
    suit = hand.order.in_suit(held, lead.suit)
    tried = [random.sample(cards, min(len(cards), lead.size)) for cards in (held, suit, suit, suit) if cards]
    faults = [lead.fault(held, tuple(cards)) for cards in tried]
    follows = list(islice(lead.follows(held), MOST_FOLLOWS))
    return {
        "verdicts": [[cards, fault and fault.code] for cards, fault in zip(tried, faults, strict=True)],
        "follows": follows if len(follows) < MOST_FOLLOWS else [],
    }
