from random import Random

import pytest

from kinghall.games.cards import FULL_DECK, low_to_high
from kinghall.games.rules import Refusal
from kinghall.games.shedding.holding import cards_of, holding, in_any_suits, tally_of
from kinghall.games.shedding.naming import pick, read_names
from kinghall.games.shedding.tally import tally


def test_a_holding_gives_back_its_cards_in_order_and_their_tally():
    random = Random(1)
    for number in range(len(FULL_DECK) + 1):
        cards = random.sample(FULL_DECK, number)
        assert cards_of(holding(cards)) == low_to_high(cards)
        assert tally_of(holding(cards)) == tally_of(in_any_suits(tally(cards))) == tally(cards)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("33", "3h 3c"),
        ("3 3h", "3h 3c"),
        ("3d 3 5", "3h 3d 5s"),
        ("R", "R"),
        ("3333", "not_held"),
        ("34", "not_held"),
        ("45", "not_held"),
        ("3h 3h", "not_held"),
        ("5s 5", "not_held"),
        ("B", "not_held"),
        ("RR", "not_held"),
        ("3" * 17, "not_held"),
        ("3x", "unreadable_cards"),
        ("", "unreadable_cards"),
    ],
)
def test_named_cards_are_taken_first_and_then_ranks_in_the_order_of_suits(typed, meant):
    picked = pick(holding(["3h", "3c", "3d", "5s", "R"]), read_names(typed))
    assert (picked.code if isinstance(picked, Refusal) else " ".join(cards_of(picked))) == meant
