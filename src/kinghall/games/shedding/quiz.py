"""Quiz questions on the plays of a shedding game, answered by that game's own judge."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random

from kinghall.games.cards import Cards, low_to_high
from kinghall.games.quiz import Question, Wording
from kinghall.games.rules import Refusal
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import LETTERS, TWO, Tally, tally


@dataclass(frozen=True)
class Examiner:
    title: Wording
    deck: Cards
    names: Mapping[str, Wording]  # by kind of play
    # One verdict for each way that the game may be set up. Cards on which they differ are never shown.
    verdicts: Callable[[Tally, Play | None], list[Play | Refusal]]
    random: Random

    def name_it(self, pattern: str) -> Question:
        cards, play = next(self._plays(pattern))
        others = [name for kind, name in self.names.items() if kind != play.kind]
        ask = self._ask("这手牌叫什么？", "what is this play called?", cards)
        return Question(ask, self.names[play.kind], tuple(self.random.sample(others, 3)))

    def beat_it(self, pattern: str) -> Question:
        """Every choice has as many cards as the play led, and one deck could supply it beside that play."""
        while True:
            led, play = next(self._plays(pattern))
            spare = tuple(card for card in self.deck if card not in led)
            tried = list(islice(self._near(pattern, spare), 12))
            right = [cards for cards in tried if self._allowed(cards, play) == {True}]
            wrong = [cards for cards in tried if self._allowed(cards, play) == {False}]
            if right and len(wrong) >= 3:
                ask = self._ask("哪一手能压过这手牌？", "which of these beats this play?", led)
                return Question(ask, Wording(cards=right[0]), tuple(Wording(cards=one) for one in wrong[:3]))

    def spot_it(self, pattern: str, *others: str) -> Question:
        """The odd one out is a near miss of the pattern."""
        near = self._near(pattern, self.deck)
        odd = next(cards for cards in near if self._allowed(cards, None) == {False})
        wrong = tuple(Wording(cards=next(self._plays(other))[0]) for other in others)
        ask = self._ask(
            "手里还有别的牌时，哪一手不能出？", "with more cards in hand, which is no legal play?"
        )
        return Question(ask, Wording(cards=odd), wrong)

    def _ask(self, zh: str, en: str, cards: Cards = ()) -> Wording:
        return Wording(f"{self.title.zh}：{zh}", f"{self.title.en}: {en}", cards)

    def _allowed(self, cards: Cards, to_beat: Play | None) -> set[bool]:
        return {isinstance(verdict, Play) for verdict in self.verdicts(tally(cards), to_beat)}

    def _plays(self, pattern: str) -> Iterator[tuple[Cards, Play]]:
        while True:
            if cards := self._draw(self._ranks(pattern), self.deck):
                first, *rest = self.verdicts(tally(cards), None)
                if isinstance(first, Play) and all(verdict == first for verdict in rest):
                    yield cards, first

    def _near(self, pattern: str, deck: Cards) -> Iterator[Cards]:
        """Cards of the pattern, or with one card changed, and never the same ranks twice."""
        seen = set()
        for _ in range(100):
            ranks = self._ranks(pattern)
            if self.random.random() < 0.4:
                ranks[self.random.randrange(len(ranks))] = self.random.randint(0, TWO)
            if (cards := self._draw(ranks, deck)) and tally(cards) not in seen:
                seen.add(tally(cards))
                yield cards

    def _ranks(self, pattern: str) -> list[int]:
        """In a pattern such as `000111xy`, digits are ranks in a row and letters are any other ranks."""
        length = len(set(filter(str.isdigit, pattern)))
        bottom = self.random.randint(0, TWO + 1 - length)
        others = [rank for rank in range(TWO + 1) if not bottom <= rank < bottom + length]
        extras = dict(zip("xy", self.random.sample(others, 2), strict=True))
        return [extras[mark] if mark in extras else bottom + int(mark) for mark in pattern]

    def _draw(self, ranks: list[int], deck: Cards) -> Cards:
        """Nothing, if the deck has too few."""
        cards: list[str] = []
        for rank, copies in Counter(ranks).items():
            supply = [card for card in deck if card[0] == LETTERS[rank]]
            if len(supply) < copies:
                return ()
            cards += self.random.sample(supply, copies)
        return low_to_high(cards)
