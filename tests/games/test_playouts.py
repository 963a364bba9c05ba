from itertools import combinations

from tests.games.playouts import covering_pairs


def test_a_few_combinations_bring_every_two_values_together():
    chosen = list(covering_pairs([(False, True)] * 8))
    assert len(chosen) < 12
    for first, second in combinations(range(8), 2):
        assert len({(one[first], one[second]) for one in chosen}) == 4
