"""Swiss pairing: like meets like, and no meeting or bye is repeated while that can be avoided."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from kinghall.competitions.competition import Round
from kinghall.competitions.standings import Standing

Tables: TypeAlias = list[list[int]]

SEARCH_STEPS = 100_000
_BYE = 0  # entries count from 1
# Each outweighs any sum of the next.
_REPEAT, _POINTS_GAP = 10**12, 10**5


class History:
    def __init__(self, rounds: Sequence[Round]) -> None:
        """A table that was forfeited was no meeting. It was a bye for those who came."""
        self._met = Counter[frozenset[int]]()
        for one in rounds:
            self._met.update(frozenset((number, _BYE)) for number in one.byes)
            for pairing in one.pairings:
                came = [number for number in pairing.entries if number not in pairing.forfeited]
                pairs = ((number, _BYE) for number in came) if pairing.forfeited else combinations(came, 2)
                self._met.update(map(frozenset, pairs))

    def meetings(self, one: int, other: int) -> int:
        return self._met[frozenset((one, other))]

    def repeats(self, table: Sequence[int]) -> int:
        return sum(self.meetings(*pair) for pair in combinations(table, 2))


def pair(ranked: Sequence[Standing], history: History, size: int) -> tuple[Tables, list[int]]:
    """The tables, the best first, and the byes."""
    return (
        _in_twos(ranked, history) if size == 2 else _in_groups([one.number for one in ranked], history, size)
    )


def _in_twos(ranked: Sequence[Standing], history: History) -> tuple[Tables, list[int]]:
    import networkx  # here, since it takes a tenth of a second, and few halls need it

    field = [*ranked, Standing(_BYE, points=-1)] if len(ranked) % 2 else ranked
    graph: networkx.Graph[int] = networkx.Graph()
    for (place, one), (other_place, other) in combinations(enumerate(field), 2):
        cost = _REPEAT * history.meetings(one.number, other.number)
        cost += _POINTS_GAP * (one.points - other.points) ** 2 + other_place - place
        graph.add_edge(place, other_place, weight=cost)
    pairs = sorted(map(sorted, networkx.min_weight_matching(graph)))
    tables = [[field[place].number for place in places] for places in pairs]
    return [one for one in tables if _BYE not in one], [one[0] for one in tables if _BYE in one]


def _in_groups(ranked: list[int], history: History, size: int) -> tuple[Tables, list[int]]:
    """No matching covers three or more, so this searches, and settles for swaps if that takes too long."""
    byes = sorted(ranked, key=lambda one: (history.meetings(one, _BYE), -ranked.index(one)))[
        : len(ranked) % size
    ]
    field = [one for one in ranked if one not in byes]
    fresh = _without_repeats(field, [], history, size, iter(range(SEARCH_STEPS)))
    order = fresh or _swapped(field, history, size)
    return [order[at : at + size] for at in range(0, len(order), size)], byes


def _without_repeats(
    waiting: list[int], seated: list[int], history: History, size: int, steps: Iterator[int]
) -> list[int] | None:
    if not waiting:
        return seated
    table = seated[len(seated) - len(seated) % size :]
    for number in waiting if table else waiting[:1]:
        if next(steps, None) is None:
            break
        if not any(history.meetings(number, one) for one in table):
            rest = [one for one in waiting if one != number]
            if found := _without_repeats(rest, [*seated, number], history, size, steps):
                return found
    return None


def _swapped(ranked: list[int], history: History, size: int) -> list[int]:
    """Two change places, the nearest in rank first, for as long as that makes for fewer repeats."""
    order, has_gained = list(ranked), True
    swaps = sorted(combinations(range(len(order)), 2), key=lambda places: places[1] - places[0])

    def repeats_at(*places: int) -> int:
        return sum(history.repeats(order[at - at % size :][:size]) for at in places)

    while has_gained:
        has_gained = False
        for one, other in swaps:
            if before := repeats_at(one, other):
                order[one], order[other] = order[other], order[one]
                if repeats_at(one, other) < before:
                    has_gained = True
                else:
                    order[one], order[other] = order[other], order[one]
    return order
