"""Every play that a hand holds, with suits named only where they matter."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from kinghall.games.cards import SUITS, Cards, low_to_high
from kinghall.games.guandan.plays import RANKS, RUNS, SETS, STRAIGHTS, Play, count_ranks, wild_of
from kinghall.games.two_decks import LEVELS

WILD = "W"


class Choice(NamedTuple):
    play: Play
    names: tuple[str, ...]  # each a card, `WILD`, or a rank that means a card which is not wild

    def __str__(self) -> str:
        return spell(self.names, self.play)


def spell(names: Sequence[str], play: Play) -> str:
    return f"play {(' ' if max(map(len, names)) > 1 else '').join(names)} = {play.kind} {play.top}"


def choices(hand: Cards, to_beat: Play | None, level: str, *, thrifty: bool = False) -> list[Choice]:
    """With `thrifty`, a wild card stands only for a card that the hand lacks."""
    supply = _Supply(hand, level, thrifty)
    found = [*supply.sets(), *supply.flushes()]
    if to_beat is None or to_beat.kind == "full_house":
        found += supply.full_houses()
    found += supply.runs(to_beat)
    return [choice for choice in dict.fromkeys(found) if choice.play.beats(to_beat, level)]


def flushes(hand: Cards, level: str) -> list[Choice]:
    return list(_Supply(hand, level, thrifty=True).flushes())


def take(hand: Cards, names: Sequence[str], level: str, spare: Container[str] = ()) -> Cards | None:
    """The cards meant, or None if the hand lacks any. A rank takes its first suit that is not spared."""
    left, taken, wild = list(hand), [], wild_of(level)
    for name in sorted(names, key=len, reverse=True):
        if name == WILD or len(name) > 1:
            fitting = [card for card in left if card == (wild if name == WILD else name)]
        else:
            fitting = [card for card in left if card[0] == name and card != wild]
        if not fitting:
            return None
        taken.append(min(fitting, key=lambda card: card in spare and fitting.count(card) == 1))
        left.remove(taken[-1])
    return low_to_high(taken)


class _Supply:
    def __init__(self, hand: Cards, level: str, thrifty: bool) -> None:
        self._plain = [card for card in hand if card != wild_of(level)]
        self._wilds = len(hand) - len(self._plain)
        self._held = count_ranks(self._plain)
        self._level, self._thrifty = level, thrifty

    def sets(self) -> Iterator[Choice]:
        for rank in RANKS:
            for wilds in range(self._wilds + 1 if rank in LEVELS else 1):
                least = self._held[rank] if self._thrifty and wilds else 0
                for plain in range(max(least, not (wilds and rank == self._level)), self._held[rank] + 1):
                    size = plain + wilds
                    yield Choice(Play(SETS.get(size, "bomb"), rank, size), (rank,) * plain + (WILD,) * wilds)
        if self._held["B"] == self._held["R"] == 2:
            yield Choice(Play("jokers", "R", 4), tuple("BBRR"))

    def full_houses(self) -> Iterator[Choice]:
        sets = list(self.sets())
        pairs = [one for one in sets if one.play.size == 2]
        for three in (one for one in sets if one.play.size == 3 and one.names[0] != WILD):
            for pair in pairs:
                names = three.names + pair.names
                if pair.names[0] != three.play.top and names.count(WILD) <= self._wilds:
                    yield Choice(Play("full_house", three.play.top, 5), tuple(sorted(names, key=_place)))

    def runs(self, to_beat: Play | None) -> Iterator[Choice]:
        for kind, ranks, copies in RUNS:
            if to_beat is None or to_beat.kind == kind:
                play = Play(kind, ranks[-1], len(ranks) * copies)
                yield from self._filled(play, [rank for rank in ranks for _ in range(copies)], self._held)

    def flushes(self) -> Iterator[Choice]:
        held = Counter(self._plain)
        for suit in SUITS:
            ranks = {card[0] for card in held if card[1:] == suit}
            for run in STRAIGHTS if len(ranks) + self._wilds >= 5 else ():
                if len(ranks.intersection(run.ranks)) + self._wilds >= 5:
                    wanted = [rank + suit for rank in run.ranks]
                    yield from self._filled(Play("flush", run.ranks[-1], 5), wanted, held)

    def _filled(self, play: Play, wanted: list[str], held: Counter[str]) -> Iterator[Choice]:
        have = [name for at, name in enumerate(wanted) if at - wanted.index(name) < held[name]]
        lacking = len(wanted) - len(have)
        for wilds in range(lacking, min(self._wilds, lacking if self._thrifty else 2) + 1):
            for plain in combinations(have, len(wanted) - wilds):
                yield Choice(play, plain + (WILD,) * wilds)


def _place(name: str) -> int:
    return (RANKS + WILD).index(name)
