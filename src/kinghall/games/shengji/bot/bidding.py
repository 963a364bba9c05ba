"""When a bot shows its level cards. Every level bids alike."""

from kinghall.games.cards import JOKERS, Cards
from kinghall.games.shengji import bids
from kinghall.games.shengji.order import NO_TRUMP
from kinghall.games.shengji.view import DEALT_EACH, ShengjiView
from kinghall.games.two_decks import partner

LONG_BY = 1.2  # cards more than a suit's fair share, to bid it in the deal
BETTER_BY = 2  # cards more than in the suit that stands, to overturn it
MANY_HONOURS = 5  # jokers and level cards, to want no trump suit
FEW_TRUMPS = 4


def choose(view: ShengjiView) -> Cards | None:
    assert view.seat is not None
    offers = bids.open_to(view.hand, view.seat, view.bids, view.level)
    if not offers:
        return None
    plain = [card[1] for card in view.hand if card not in JOKERS and card[0] != view.level]
    # The strongest bid in the longest suit, so that it is hard to overturn.
    best = max(offers, key=lambda cards: (plain.count(bids.named_by(cards[0])), len(cards)))
    suit = bids.named_by(best[0])
    if not view.bids:
        spare = plain.count(suit) - len(plain) / 4
        return best if suit != NO_TRUMP and spare >= (LONG_BY if view.dealt < DEALT_EACH else -1) else None
    last = view.bids[-1]
    if last.seat in (view.seat, partner(view.seat)):
        return best if last.seat == view.seat else None
    standing = plain.count(bids.named_by(last.cards[0]))
    if suit == NO_TRUMP:
        is_strong = len(view.hand) - len(plain) >= MANY_HONOURS and standing <= FEW_TRUMPS
        return best if is_strong and view.dealt == DEALT_EACH and last.cards[0] not in JOKERS else None
    # Where the last bidder deals, the kitty is worth having for itself.
    return best if plain.count(suit) - standing >= (0 if view.dealer is None else BETTER_BY) else None
