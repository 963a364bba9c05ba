"""The kernel's guesses keep to what a seat knows."""

import pytest

from kinghall.games.doudizhu.bot.sight import BRAIN
from kinghall.games.doudizhu.plays import reading
from kinghall.games.shedding.native import Rules, Sight
from kinghall.games.shedding.tally import tally


def after_a_three(hand, one, other, **known):
    """The landlord has led a 3, which both peasants let by."""
    return Sight(
        BRAIN,
        Rules(3, 0),
        seat=0,
        leader=0,
        deck=tally("3" + hand + one + other),
        hand=tally(hand),
        counts=(len(hand), len(one), len(other)),
        turns=[reading(tally("3"), None, True), None, None],
        **known,
    )


@pytest.mark.parametrize("is_clumped", [False, True])
def test_cards_that_lie_open_stay_in_their_hand(is_clumped):
    def chance(**known):
        sight = after_a_three("4KK", "5A", "6A", is_clumped=is_clumped, **known)
        return sight.outlook_after(reading(tally("KK"), None, True), 96, 0).chance

    assert chance(shown=(0, tally("5A"), 0)) == 1
    assert chance(shown=(0, tally("AA"), 0)) == 0


def test_the_master_solves_an_ending_by_the_cards_that_lie_open():
    def lead(*held):
        return after_a_three("44K", *held, shown=(0, tally(held[0]), 0)).choose(12, 0)

    assert lead("5A", "56") == tally("44")
    assert lead("55", "67") in (tally("4"), tally("K"))
