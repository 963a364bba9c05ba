from collections import Counter
from itertools import combinations

import pytest

from kinghall.competitions import draws, orders
from kinghall.competitions.standings import standings
from kinghall.world import DeniedError
from tests.competitions.paper import Paper

BYE = 0


def meetings(paper):
    rounds = paper.competition.rounds
    pairs = [pair for one in rounds for table in one.pairings for pair in combinations(table.entries, 2)]
    return Counter(map(frozenset, [*pairs, *((number, BYE) for one in rounds for number in one.byes)]))


def fewest_repeats(field, met):
    """Of all the ways to pair them."""
    if not field:
        return 0
    first, *rest = field
    return min(
        met[frozenset((first, other))] + fewest_repeats([one for one in rest if one != other], met)
        for other in rest
    )


@pytest.mark.parametrize("entries", range(2, 11))
@pytest.mark.parametrize("seed", range(3))
def test_swiss_repeats_no_more_meetings_and_byes_than_any_pairing_would(entries, seed):
    paper = Paper(entries, seed=seed, rounds=entries + 1)
    field = [*range(1, entries + 1), *[BYE] * (entries % 2)]
    while not draws.is_complete(paper.competition):
        before = meetings(paper)
        paper.play()
        fresh = meetings(paper) - before
        assert sorted(one for pair in fresh for one in pair) == sorted(field)
        assert sum(before[pair] for pair in fresh) == fewest_repeats(field, before)


def test_swiss_pairs_like_with_like_and_finds_the_strongest():
    paper = Paper(32)
    for _ in range(5):
        points = {one.number: one.points for one in standings(paper.competition)}
        paper.play(strength=lambda number: -number)
        assert all(len({points[one] for one in table.entries}) == 1 for table in paper.latest.pairings)
    assert paper.ranking[0] == 1
    assert (
        max(Counter(table.entries[0] for one in paper.competition.rounds for table in one.pairings).values())
        <= 4
    )
    with pytest.raises(DeniedError, match="no_more_rounds"):
        paper.start()


def test_the_bye_goes_to_the_lowest_who_has_had_none_and_to_whom_the_organiser_names():
    paper = Paper(7)
    paper.play()
    had, lowest = paper.latest.byes, paper.ranking
    paper.order(orders.Draw)
    assert paper.latest.byes[0] not in had
    assert lowest.index(paper.latest.byes[0]) >= 4
    paper.start(resting=(lowest[0],))
    assert (len(paper.competition.rounds), paper.latest.byes) == (2, [lowest[0]])


@pytest.mark.parametrize(
    ("entries", "size", "rounds"), [(12, 3, 3), (31, 3, 6), (24, 4, 3), (42, 4, 5), (40, 5, 3)]
)
def test_swiss_at_larger_tables_avoids_repeats_too(entries, size, rounds):
    paper = Paper(entries, size, rounds=rounds)
    for _ in range(rounds):
        paper.play()
        assert len(paper.latest.byes) == entries % size
    assert set(meetings(paper).values()) == {1}


def test_a_field_too_small_to_avoid_repeats_is_still_seated():
    paper = Paper(8, 4, rounds=4)
    for _ in range(4):
        paper.play()
        assert sorted(one for table in paper.latest.pairings for one in table.entries) == list(range(1, 9))
    assert max(meetings(paper).values()) <= 3


@pytest.mark.parametrize("entries", range(2, 10))
def test_in_a_round_robin_everyone_meets_everyone_once(entries):
    paper = Paper(entries, format="round_robin")
    while not draws.is_complete(paper.competition):
        paper.play()
    field = [*range(1, entries + 1), *[BYE] * (entries % 2)]
    assert meetings(paper) == Counter(map(frozenset, combinations(field, 2)))


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_a_knockout_of_any_field_ends_at_one_full_table_that_the_strongest_wins(size):
    for entries in [*range(size, 34), 128]:
        paper = Paper(entries, size, format="knockout")
        while not draws.is_complete(paper.competition):
            paper.play(strength=lambda number: -number)
        [final] = paper.latest.pairings
        assert (paper.latest.byes, len(final.entries), paper.ranking[0]) == ([], size, 1)
        assert size > 2 or (
            paper.ranking == list(range(1, entries + 1)) and 2 ** len(paper.competition.rounds) < 2 * entries
        )


def test_the_best_of_a_swiss_go_on_to_a_knockout_that_decides_their_places():
    paper = Paper(12, format="swiss_knockout", rounds=3, finalists=4)
    for _ in range(3):
        paper.play()
    swiss = paper.ranking
    while not draws.is_complete(paper.competition):
        paper.play(strength=swiss.index)
    assert paper.ranking == [swiss[3], swiss[2], swiss[0], swiss[1], *swiss[4:]]
    with pytest.raises(DeniedError, match="drawn_already"):
        paper.result(0, [1, -1], round_number=4)


def test_only_those_who_are_checked_in_are_drawn_and_a_withdrawal_undoes_a_draw_that_has_not_started():
    paper = Paper(5)
    paper.order(orders.CallRoll)
    with pytest.raises(DeniedError, match="too_few_entries"):
        paper.order(orders.Draw)
    for entry in (1, 2, 3, 4):
        paper.order(orders.MarkPresent, entry=entry)
    paper.order(orders.Draw)
    assert {one for pair in meetings(paper) for one in pair} == {1, 2, 3, 4}
    paper.order(orders.Withdraw, entry=2)
    assert (paper.competition.rounds, [one.number for one in paper.competition.entries]) == ([], [1, 3, 4, 5])


def test_ties_go_by_margin_and_then_by_the_opponents_points():
    paper = Paper(4, format="round_robin")
    margins = {(1, 2): 1, (1, 3): -1, (1, 4): 1, (2, 3): 5, (2, 4): 1, (3, 4): 0}
    for _ in range(3):
        paper.start()
        for table, pairing in enumerate(paper.latest.pairings):
            one, other = pairing.entries
            margin = margins.get((one, other)) or -margins.get((other, one), 0)
            paper.result(table, [margin, -margin])
    rows = [
        (one.number, one.points, one.margin, one.opponents, one.wins) for one in standings(paper.competition)
    ]
    assert rows == [(2, 4, 5, 8, 2), (1, 4, 1, 8, 2), (3, 3, -4, 9, 1), (4, 1, -2, 11, 0)]
