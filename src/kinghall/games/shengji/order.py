"""How the cards rank once the level and the trump suit are known."""

from collections.abc import Iterable
from functools import cache

from kinghall.games.cards import FULL_DECK, JOKERS, Card, Cards
from kinghall.games.two_decks import LEVELS

TRUMPS = "t"  # the suit that every trump belongs to
NO_TRUMP = "n"  # in place of a trump suit
ACE = 11  # the height of a suit's top card, since the level's rank is taken out of it

POINTS = {card: {"5": 5, "T": 10, "K": 10}.get(card[0], 0) for card in FULL_DECK}


def points(cards: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, cards))


class Order:
    """Cards of one suit are next to each other when their heights differ by one."""

    def __init__(self, level: str, trump: str) -> None:
        plain = LEVELS.replace(level, "")
        top_level = ACE + (1 if trump == NO_TRUMP else 2)

        def height(card: Card) -> int:
            if card in JOKERS:
                return top_level + 1 + JOKERS.index(card)
            if card[0] == level:
                return top_level if card[1] == trump else ACE + 1
            return plain.index(card[0])

        self.height = {card: height(card) for card in FULL_DECK}
        self.suit = {
            card: TRUMPS if self.height[card] > ACE or card[1] == trump else card[1] for card in FULL_DECK
        }

    def rising(self, cards: Iterable[Card]) -> Cards:
        """Equal cards stay in the order given."""
        return tuple(sorted(cards, key=self.height.__getitem__))

    def in_suit(self, cards: Iterable[Card], suit: str) -> Cards:
        return tuple([card for card in cards if self.suit[card] == suit])

    def suit_of(self, cards: Cards) -> str | None:
        """None if they are of several."""
        suit = self.suit[cards[0]]
        return suit if all(self.suit[card] == suit for card in cards) else None


@cache
def order_of(level: str, trump: str) -> Order:
    return Order(level, trump)
