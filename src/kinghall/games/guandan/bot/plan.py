"""A good way to split a hand into plays, and its worth in leads won less leads needed."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from kinghall.games.cards import Cards
from kinghall.games.guandan.choices import WILD, Choice, flushes, take
from kinghall.games.guandan.plays import RANKS, RUNS, SETS, Play, count_ranks, power, wild_of
from kinghall.games.two_decks import without

Counts: TypeAlias = tuple[int, ...]  # of plain cards, in the order of `RANKS`

# By power: 2 to A, the level's rank, and the jokers.
# fmt: off
_SET_WORTH = {
    1: (-1.0, -1.0, -0.98, -0.95, -0.92, -0.88, -0.83, -0.77, -0.7,
        -0.62, -0.53, -0.42, -0.28, -0.05, 0.2, 0.6),
    2: (-1.0, -0.98, -0.95, -0.91, -0.86, -0.8, -0.73, -0.65,
        -0.55, -0.43, -0.28, -0.1, 0.15, 0.45, 0.65, 1.1),
    3: (-0.9, -0.87, -0.83, -0.78, -0.72, -0.65, -0.57, -0.47,
        -0.35, -0.2, -0.05, 0.12, 0.32, 0.55),
}
# fmt: on
_RUNS = [(run, [RANKS.index(rank) for rank in run.ranks]) for run in RUNS]


class Plan(NamedTuple):
    worth: float
    parts: tuple[Choice, ...]

    @property
    def suited(self) -> Cards:
        """The cards of its straight flushes, which other plays should leave alone."""
        return tuple(name for part in self.parts if part.play.kind == "flush" for name in part.names)

    def beside(self, part: Choice, level: str) -> "Plan":
        return Plan(self.worth + worth(part.play, level), (*self.parts, part))


@lru_cache(maxsize=1 << 11)
def worth(play: Play, level: str) -> float:
    if play.blast:
        return 1.0 + 0.12 * play.blast + 0.01 * play.height(level)
    if play.kind in ("straight", "tube", "plate"):
        return (-0.85 if play.kind == "straight" else -0.55) + 0.07 * play.height(level)
    return _SET_WORTH[min(play.size, 3)][play.height(level)]


@lru_cache(maxsize=1 << 10)
def plan(hand: Cards, level: str) -> Plan:
    held = count_ranks(card for card in hand if card != wild_of(level))
    best = _with_runs(tuple(held[rank] for rank in RANKS), hand.count(wild_of(level)), level, 0)
    for flush in flushes(hand, level):
        rest = plan(without(hand, take(hand, flush.names, level) or ()), level).beside(flush, level)
        best = rest if rest.worth > best.worth else best
    return best


@lru_cache(maxsize=1 << 12)
def _with_runs(counts: Counts, wilds: int, level: str, start: int) -> Plan:
    best = _in_sets(counts, wilds, level)
    for number in range(start, len(_RUNS)):
        (kind, ranks, copies), places = _RUNS[number]
        held = [counts[place] for place in places]
        # A run is worth trying only if it clears two ranks away, and takes at most one wild card.
        if held.count(copies) < 2 or (lacking := sum(copies - one for one in held if one < copies)) > min(
            wilds, 1
        ):
            continue
        left, names = list(counts), [WILD] * lacking
        for place in places:
            names += RANKS[place] * min(copies, left[place])
            left[place] = max(0, left[place] - copies)
        run = Choice(Play(kind, ranks[-1], len(names)), tuple(names))
        rest = _with_runs(tuple(left), wilds - lacking, level, number).beside(run, level)
        best = rest if rest.worth > best.worth else best
    return best


def _in_sets(counts: Counts, wilds: int, level: str) -> Plan:
    """Wild cards make bombs of the lowest triples, or else count as the level's rank."""
    sets = {rank: (rank,) * counts[place] for rank, place in _by_power(level) if counts[place]}
    for size in (3, 2):
        for rank, names in sets.items():
            if len(names) == size and wilds >= 4 - size and rank not in "BR":
                sets[rank], wilds = names + (WILD,) * (4 - size), wilds - (4 - size)
    if wilds:
        sets[level] = sets.get(level, ()) + (WILD,) * wilds
    parts = []
    if counts[-2:] == (2, 2):
        parts.append(Choice(Play("jokers", "R", 4), sets.pop("B") + sets.pop("R")))
    pairs = [rank for rank, names in sets.items() if len(names) == 2 and power(rank, level) < 12]
    for three, pair in zip([rank for rank, names in sets.items() if len(names) == 3], pairs, strict=False):
        parts.append(Choice(Play("full_house", three, 5), sets.pop(three) + sets.pop(pair)))
    parts += [Choice(Play(SETS.get(len(one), "bomb"), rank, len(one)), one) for rank, one in sets.items()]
    return Plan(sum(worth(part.play, level) for part in parts), tuple(parts))


@lru_cache
def _by_power(level: str) -> list[tuple[str, int]]:
    return [(rank, RANKS.index(rank)) for rank in sorted(RANKS, key=lambda rank: power(rank, level))]
