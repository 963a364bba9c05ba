"""Following a lead, and who wins the trick."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from kinghall.games.cards import Cards, low_to_high
from kinghall.games.rules import Refusal
from kinghall.games.shengji.order import TRUMPS, Order
from kinghall.games.shengji.parts import Shape, doubled, pairs_in, runs, shape_of
from kinghall.games.two_decks import without

RUFF = 100  # added to a trump's height, when another suit was led


class Lead:
    """What a trick's first play asks of the others."""

    def __init__(self, order: Order, cards: Cards) -> None:
        self.order = order
        self.size = len(cards)
        self.suit = order.suit[cards[0]]
        self.shape = shape_of(order, cards)

    @property
    def longest_part(self) -> int:
        """In cards."""
        return 2 * self.shape[0] if self.shape else 1

    def fault(self, hand: Cards, cards: Cards) -> Refusal | None:
        """Why these cards of the hand do not follow."""
        if len(cards) != self.size:
            return Refusal("wrong_count", {"count": self.size})
        held, played = self.order.in_suit(hand, self.suit), self.order.in_suit(cards, self.suit)
        if len(played) < min(len(held), self.size):
            return Refusal("follow_suit")
        owed, given = self._fit(held, self.shape), self._fit(played, self.shape)
        if given == owed:
            return None
        return Refusal("follow_pairs" if _tractors(given) == _tractors(owed) else "follow_tractor")

    def duties(self, hand: Cards) -> Iterator[tuple[Cards, Cards]]:
        """Each way to give what is owed, and the cards from which the rest of the play is then free."""
        held = self.order.in_suit(hand, self.suit)
        if len(held) <= self.size:
            yield held, without(hand, held)
            return
        owed = self._fit(held, self.shape)
        for cards in map(doubled, combinations(pairs_in(self.order, held), sum(owed))):
            if self._fit(cards, self.shape) == owed:
                yield cards, without(held, cards)

    def follows(self, hand: Cards) -> Iterator[Cards]:
        """Every legal play, once. A void hand may have millions."""
        seen: set[Cards] = set()
        for owed, free in self.duties(hand):
            for rest in combinations(free, self.size - len(owed)):
                if (cards := low_to_high(owed + rest)) not in seen:
                    seen.add(cards)
                    yield cards

    def strength(self, cards: Cards) -> int:
        """The top of the longest part, or -1 for cards that cannot win."""
        order = self.order
        if (suit := order.suit_of(cards)) not in (self.suit, TRUMPS):
            return -1
        tops: Sequence[str] = cards
        if self.shape:
            rest = self.shape[1:]
            longest = runs(order, cards, self.shape[0])
            tops = [run[-1] for run in longest if self._fit(without(cards, run), rest) == rest]
        bonus = 0 if suit == self.suit else RUFF
        return max((order.height[card] + bonus for card in tops), default=-1)

    def _fit(self, cards: Cards, shape: Shape) -> Shape:
        if not shape:
            return ()
        return _best_fit(tuple(self.order.height[card] for card in pairs_in(self.order, cards)), shape)


def winning(order: Order, plays: Sequence[Cards]) -> int:
    """The place in the trick of the play that holds it. Of equal plays, that is the first."""
    strengths = list(map(Lead(order, plays[0]).strength, plays))
    return strengths.index(max(strengths))


@lru_cache(4096)
def _best_fit(heights: tuple[int, ...], shape: Shape) -> Shape:
    """How much of a shape these pairs can fill: the longest run that fits a part, then the next longest.

    Which run is taken, and for which part, decides what is left, so each choice is tried.
    """
    for length in range(min(max(shape, default=0), len(heights)), 0, -1):
        lows = [low for low in set(heights) if all(low + step in heights for step in range(length))]
        if lows:
            return length, *max(
                _best_fit(_less(heights, range(low, low + length)), _filled(shape, part, length))
                for low in (lows if length > 1 else lows[:1])
                for part in set(shape)
                if part >= length
            )
    return ()


def _less(numbers: tuple[int, ...], gone: Sequence[int]) -> tuple[int, ...]:
    return tuple(one for at, one in enumerate(numbers) if one not in gone or numbers.index(one) != at)


def _filled(shape: Shape, part: int, length: int) -> Shape:
    return tuple(sorted(filter(None, (*_less(shape, (part,)), part - length)), reverse=True))


def _tractors(shape: Shape) -> Shape:
    return tuple(length for length in shape if length > 1)
