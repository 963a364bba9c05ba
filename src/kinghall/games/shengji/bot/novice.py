"""The novice looks only at its hand and at the trick on the table."""

from random import Random

from kinghall.games.cards import Cards
from kinghall.games.shengji.bot.plays import FEED, WITHHOLD, cheapest, winners, worth
from kinghall.games.shengji.bot.sight import Sight
from kinghall.games.shengji.order import ACE, POINTS, TRUMPS
from kinghall.games.shengji.parts import parts
from kinghall.games.shengji.view import KITTY


def bury(sight: Sight) -> Cards:
    return tuple(sorted(sight.hand, key=lambda card: worth(sight, card) + POINTS[card])[:KITTY])


def play(sight: Sight, random: Random) -> Cards:
    if (lead := sight.lead) is None:
        return _lead(sight, random)
    if sight.holder[0] == sight.partner:
        return cheapest(sight, lead, FEED if sight.is_last else WITHHOLD)
    return next(iter(winners(sight, lead)), None) or cheapest(sight, lead, WITHHOLD)


def _lead(sight: Sight, random: Random) -> Cards:
    """Any ace or pair from a side suit, and otherwise something small."""
    order = sight.order
    side = [part for suit, cards in sight.suits.items() if suit != TRUMPS for part in parts(order, cards)]
    if good := [part for part in side if len(part) > 1 or order.height[part[0]] == ACE]:
        return random.choice(good)
    return random.choice([cards for cards in sight.suits.values() if cards])[:1]
