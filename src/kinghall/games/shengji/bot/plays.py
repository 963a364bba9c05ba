"""The few plays that are worth a thought, out of all the legal ones."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice

from kinghall.games.cards import Card, Cards, low_to_high
from kinghall.games.shengji.bot.sight import Sight
from kinghall.games.shengji.order import ACE, POINTS, TRUMPS
from kinghall.games.shengji.parts import doubled, pairs_in, parts
from kinghall.games.shengji.trick import Lead
from kinghall.games.two_decks import without

MOST_WAYS = 60  # to give the pairs that are owed

# What a card's points add to the cost of playing it.
WITHHOLD, FEED = 2.0, -2.0


def worth(sight: Sight, card: Card) -> float:
    """Of keeping a card, whatever its points."""
    suit, height = sight.order.suit[card], sight.order.height[card]
    paired = 6 * (sight.hand.count(card) > 1)
    if suit == TRUMPS:
        return 16 + height + 3 * max(0, height - ACE) + paired
    return height + 12 * (height == ACE) + paired + len(sight.suits[suit]) / 2


def cheapest(sight: Sight, lead: Lead, per_point: float) -> Cards:
    """The legal play that costs least."""

    def cost(card: Card) -> float:
        return worth(sight, card) + per_point * POINTS[card]

    ways = islice(lead.duties(sight.hand), MOST_WAYS)
    plays = (_filled(owed, free, lead.size, cost) for owed, free in ways)
    return min(plays, key=lambda cards: sum(map(cost, cards)))


def winners(sight: Sight, lead: Lead) -> list[Cards]:
    """Plays that would take the trick as it stands, from the weakest."""
    to_beat = lead.strength(sight.holder[1])
    found = {cards: lead.strength(cards) for cards in _in_shape(sight, lead)}
    strong = [cards for cards in found if found[cards] > to_beat and not lead.fault(sight.hand, cards)]
    return sorted(strong, key=found.__getitem__)


def sure_throw(sight: Sight, suit: str) -> Cards:
    """The parts of a suit that no unseen cards beat."""
    tops = [part for part in parts(sight.order, sight.suits[suit]) if sight.is_top(part)]
    return low_to_high(card for part in tops for card in part)


def _in_shape(sight: Sight, lead: Lead) -> Iterator[Cards]:
    held = sight.suits[lead.suit] or sight.suits[TRUMPS]
    if len(held) < lead.size:
        return
    pairs = islice(combinations(pairs_in(sight.order, held), sum(lead.shape)), MOST_WAYS)
    bodies = list(map(doubled, pairs)) if lead.shape else [(card,) for card in dict.fromkeys(held)]
    for body in bodies:
        yield _filled(body, without(held, body), lead.size, lambda card: worth(sight, card) - POINTS[card])


def _filled(owed: Cards, free: Cards, size: int, cost: Callable[[Card], float]) -> Cards:
    return low_to_high((*owed, *sorted(free, key=cost)[: size - len(owed)]))
