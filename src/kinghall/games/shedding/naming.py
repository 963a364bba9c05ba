"""Which of a seat's cards an action means: `3s 3h`, `33344`, or a mix of the two."""

from functools import lru_cache

from msgspec import Struct

from kinghall.games.cards import FULL_DECK, JOKERS, SUITS, Card, Cards, low_to_high, read_card, tidy
from kinghall.games.game import Refusal
from kinghall.games.shedding.tally import LETTERS

_IN_SUIT_ORDER = {
    letter: (letter,) if letter in JOKERS else tuple(letter + suit for suit in SUITS) for letter in LETTERS
}


class Named(Struct, frozen=True):
    cards: Cards
    ranks: str


def pick(hand: Cards, typed: str) -> tuple[Cards, Cards] | Refusal:
    """The cards that a play's text means, and the cards left."""
    if (named := read_names(typed)) is None:
        return Refusal("unreadable_cards")
    return take(hand, named) or Refusal("not_held")


@lru_cache(maxsize=1 << 14)
def read_names(typed: str) -> Named | None:
    """None unless the text names some cards, and nothing else."""
    cards: list[Card] = []
    ranks = ""
    for word in tidy(typed).split():
        if card := read_card(word):
            cards.append(card)
        elif set(word) <= set(LETTERS):
            ranks += word
        else:
            return None
    return Named(tuple(cards), ranks) if 0 < len(cards) + len(ranks) <= len(FULL_DECK) else None


def take(hand: Cards, named: Named) -> tuple[Cards, Cards] | None:
    """The cards meant and the cards left, or None if the hand lacks any. Named cards are taken first."""
    left = list(hand)
    taken = list(named.cards)
    for card in named.cards:
        if card not in left:
            return None
        left.remove(card)
    for letter in named.ranks:
        for card in _IN_SUIT_ORDER[letter]:
            if card in left:
                left.remove(card)
                taken.append(card)
                break
        else:
            return None
    return low_to_high(taken), tuple(left)
