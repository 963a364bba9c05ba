from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from kinghall.games.cards import FULL_DECK
from kinghall.games.shedding.tally import at_least, holds, size, spell, tally

hands = st.lists(st.sampled_from(FULL_DECK), unique=True)


@settings(derandomize=True, database=None, deadline=None)
@given(hands, hands, st.integers(1, 5))
def test_the_arithmetic_agrees_with_counting(hand, cards, copies):
    held, wanted = Counter(card[0] for card in hand), Counter(card[0] for card in cards)
    assert Counter(spell(tally(hand))) == held
    assert size(tally(hand)) == len(hand)
    assert holds(tally(hand), tally(cards)) == (wanted <= held)
    assert at_least(tally(hand), copies) == tally(rank for rank in held if held[rank] >= copies)
