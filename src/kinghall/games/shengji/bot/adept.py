"""The adept counts cards: it knows which of its own are the highest left, and who can ruff."""

from kinghall.games.cards import Card, Cards
from kinghall.games.shengji.bot.plays import FEED, WITHHOLD, cheapest, sure_throw, winners, worth
from kinghall.games.shengji.bot.sight import Sight
from kinghall.games.shengji.order import ACE, POINTS, TRUMPS, points
from kinghall.games.shengji.parts import parts
from kinghall.games.shengji.trick import Lead
from kinghall.games.shengji.view import KITTY
from kinghall.games.two_decks import SEATS, without

LIKELY = 0.6  # a trick that is this safe is worth feeding
STRONG_TRUMPS = 12  # so many, with a big joker, can hold the last trick
RICH_KITTY = 10  # points, for which the dealer keeps its best trump to the end


def bury(sight: Sight, per_point: float | None = None, per_card: float = 2.5) -> Cards:
    """Empties short suits, and buries points only under trumps that can guard them."""
    trumps = sight.suits[TRUMPS]
    if per_point is None:
        per_point = 0.2 if len(trumps) >= STRONG_TRUMPS and "R" in trumps else 1.2

    def cost(card: Card) -> float:
        suit = sight.order.suit[card]
        losers = sum(sight.order.height[other] < ACE for other in sight.suits[suit])
        keep = 100 if suit == TRUMPS else per_card * losers + 6 * (sight.hand.count(card) > 1)
        return worth(sight, card) + keep + 12 * (sight.order.height[card] == ACE) + per_point * POINTS[card]

    return tuple(sorted(sight.hand, key=cost)[:KITTY])


def play(sight: Sight) -> Cards:
    return _follow(sight, sight.lead) if sight.lead else max(leads(sight), key=lambda one: one[0])[1]


def leads(sight: Sight) -> list[tuple[float, Cards]]:
    """Each part of the hand and each safe throw, with how much the adept likes to lead it."""
    found = []
    for suit, cards in sight.suits.items():
        found += [(_appeal(sight, part), part) for part in parts(sight.order, cards)]
        thrown = sure_throw(sight, suit)
        is_last_word = len(thrown) == len(sight.hand)
        if len(pieces := parts(sight.order, thrown)) > 1 and (suit != TRUMPS or is_last_word):
            found.append((max(_appeal(sight, part) for part in pieces) + 5 + 50 * is_last_word, thrown))
    return found


def _appeal(sight: Sight, part: Cards) -> float:
    suit, height = sight.order.suit[part[0]], sight.order.height[part[-1]]
    if suit == TRUMPS:
        if len(part) > 1 and not _guards_kitty(sight, part):
            return 18 + 4 * len(part) + 8 * sight.is_top(part) - points(part) / 2
        return 12 - worth(sight, part[0]) / 4 - points(part)
    if any(sight.may_ruff(rival, suit) for rival in sight.rivals):
        return 10 * len(part) - 8 - points(part) - height / 4
    if sight.is_top(part):
        return 50 + len(part) - len(sight.suits[suit]) / 4
    if sight.may_ruff(sight.partner, suit):
        return 30 + points(part) - height / 4
    if len(part) > 1:
        return 10 + 6 * len(part) + height - points(part) / 4
    return 9 - len(sight.suits[suit]) - points(part) - height / 4


def _follow(sight: Sight, lead: Lead) -> Cards:
    holder, best = sight.holder
    low = cheapest(sight, lead, WITHHOLD)
    safety = _safety(sight, lead, best) if holder == sight.partner else _partners_hope(sight, lead)
    if safety >= LIKELY:
        low = cheapest(sight, lead, FEED)

    def gain(cards: Cards, chance: float) -> float:
        """Points won less points lost, and something for the lead, less what the cards were worth."""
        stake = sight.at_stake + points(cards) + (4 if sight.is_last else 8)
        spent = sum(worth(sight, card) for card in cards) / 4 + 25 * _guards_kitty(sight, cards)
        return (2 * chance - 1) * stake - spent

    tries = [
        (gain(cards, max(safety * (holder != sight.partner), _safety(sight, lead, cards))), cards)
        for cards in winners(sight, lead)
    ]
    return max([(gain(low, safety), low), *tries], key=lambda one: one[0])[1]


def _safety(sight: Sight, lead: Lead, cards: Cards) -> float:
    """Roughly the chance that the rival who has yet to play lets these cards win."""
    if sight.is_last:
        return 1
    rival, order = (sight.seat + 1) % SEATS, sight.order
    suit, part = order.suit[cards[0]], parts(order, cards)[0]
    may_ruff = sight.may_ruff(rival, lead.suit)
    if may_ruff and suit != TRUMPS:
        return 0.6 if lead.shape else 0.1
    if suit in sight.voids[rival] or (suit != lead.suit and not may_ruff) or sight.is_top(part):
        return 0.9
    higher = [
        card for card in order.in_suit(sight.unseen, suit) if order.height[card] > order.height[part[-1]]
    ]
    return 0.9 * (0.9 ** (len(higher) - len(set(higher))) if lead.shape else 0.68 ** len(higher))


def _partners_hope(sight: Sight, lead: Lead) -> float:
    """The chance that a partner who has yet to play takes the trick from the leader."""
    if len(sight.trick) > 1:
        return 0
    if sight.may_ruff(sight.partner, lead.suit):
        return 0.3 if lead.shape else 0.8
    return 0 if lead.size > 1 or sight.is_top(sight.holder[1]) else 0.4


def _guards_kitty(sight: Sight, cards: Cards) -> bool:
    """Whether these cards would spend the dealer's last high trump while the kitty is rich."""
    if points(sight.view.bottom) < RICH_KITTY or len(cards) == len(sight.hand):
        return False
    before, after = (
        any(sight.order.height[card] > ACE for card in hand)
        for hand in (sight.hand, without(sight.hand, cards))
    )
    return before and not after
