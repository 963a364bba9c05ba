from collections import Counter
from itertools import permutations

import pytest

from kinghall.fair.shuffle import below, deal

SECRET, NONCE = "00" * 32, "11" * 32


def test_the_vector_in_the_docs():
    assert deal("{}", SECRET, [NONCE, None, None], range(10)) == ((9, 3, 2, 1, 5, 6, 4, 8, 7, 0), 1)


@pytest.mark.parametrize(
    "inputs",
    [
        ("{ }", SECRET, [NONCE, None, None]),
        ("{}", NONCE, [NONCE, None, None]),
        ("{}", SECRET, [SECRET, None, None]),
        ("{}", SECRET, [None, NONCE, None]),
    ],
)
def test_every_input_changes_the_deal(inputs):
    assert deal(*inputs, range(54))[0] != deal("{}", SECRET, [NONCE, None, None], range(54))[0]


def test_words_that_would_favour_low_numbers_are_thrown_away():
    assert below(3, iter([2**32 - 1, 2**32 - 2])) == 2


def test_every_order_and_first_seat_is_equally_likely():
    seen = Counter(deal(str(number), SECRET, [None] * 3, "abcd") for number in range(14_400))
    cells = [(order, seat) for order in permutations("abcd") for seat in range(3)]
    chi_squared = sum((seen[cell] - 200) ** 2 / 200 for cell in cells)
    assert chi_squared < 114  # the 99.9th percentile with 71 degrees of freedom
