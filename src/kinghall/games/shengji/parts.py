"""Singles, pairs and tractors: the parts of which a lead is made."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import TypeAlias

from kinghall.games.cards import Cards, low_to_high
from kinghall.games.shengji.order import Order
from kinghall.games.two_decks import without

Shape: TypeAlias = tuple[int, ...]  # the number of pairs in each tractor or pair, longest first


def pairs_in(order: Order, cards: Cards) -> Cards:
    """One card of each pair, from the lowest."""
    return order.rising(card for card, after in pairwise(low_to_high(cards)) if card == after)


def doubled(pairs: Cards) -> Cards:
    return tuple([card for card in pairs for _ in range(2)])


def runs(order: Order, cards: Cards, length: int) -> Iterator[Cards]:
    """Every tractor of so many pairs in cards of one suit, from the lowest. A pair is a run of one."""
    by_height: dict[int, list[str]] = {}
    for card in pairs_in(order, cards):
        by_height.setdefault(order.height[card], []).append(card)
    for low in by_height:
        yield from map(doubled, product(*(by_height.get(low + step, ()) for step in range(length))))


def parts(order: Order, cards: Cards) -> list[Cards]:
    """Of cards of one suit: the longest tractor, then the next, down to the singles. Tops come last."""
    found: list[Cards] = []
    for length in range(len(pairs_in(order, cards)), 0, -1):
        while run := next(runs(order, cards, length), None):
            found.append(run)
            cards = without(cards, run)
    return found + [(card,) for card in order.rising(cards)]


def shape_of(order: Order, lead: Cards) -> Shape:
    return tuple(len(part) // 2 for part in parts(order, lead) if len(part) > 1) if lead[1:] else ()


def plain_leads(order: Order, hand: Cards) -> Iterator[Cards]:
    """Every lead that is not a throw."""
    yield from ((card,) for card in dict.fromkeys(hand))
    for suit in dict.fromkeys(map(order.suit.__getitem__, hand)):
        cards, length = order.in_suit(hand, suit), 1
        while found := list(runs(order, cards, length)):
            yield from found
            length += 1


def can_beat(order: Order, hand: Cards, part: Cards) -> bool:
    """Within the part's own suit."""
    cards, top = order.in_suit(hand, order.suit[part[0]]), order.height[part[-1]]
    tops = cards if len(part) == 1 else (run[-1] for run in runs(order, cards, len(part) // 2))
    return any(order.height[card] > top for card in tops)


def failing_part(order: Order, lead: Cards, others: list[Cards]) -> Cards | None:
    """甩牌: the lowest part that another hand can beat, which is led instead."""
    if len(thrown := parts(order, lead)) == 1:
        return None
    beaten = [part for part in thrown if any(can_beat(order, hand, part) for hand in others)]
    return min(beaten, key=lambda part: (order.height[part[-1]], len(part)), default=None)
