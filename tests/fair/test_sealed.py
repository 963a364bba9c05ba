from pathlib import Path
from random import Random

import pytest

from kinghall.fair.sealed import SealedDeck, root_of
from kinghall.fair.shuffle import deal
from tests.fair.liars import with_a_card_twice

SECRET = "00" * 32


def test_the_vectors_in_the_docs():
    deck = SealedDeck(SECRET, 4)
    [shown], hashes = deck.show({2})
    docs = (Path(__file__).parents[2] / "docs" / "players" / "fairness.md").read_text(encoding="utf-8")
    cut, drawn = deal("{}", "", ["11" * 32, None], deck.cards)
    for figure in (deck.root(), *hashes, f'[2, {shown.place}, "{shown.place_salt}", "{shown.card_salt}"]'):
        assert figure in docs
    assert f"`{' '.join(map(str, deck.cards))}`" in docs
    assert f"`{' '.join(map(str, cut))}` and draw seat {drawn}" in docs


@pytest.mark.parametrize("size", [1, 2, 7, 52])
def test_any_cards_can_be_shown_and_lead_to_the_root(size):
    random, deck = Random(size), SealedDeck(SECRET, size)
    for count in range(size + 1):
        assert root_of(*deck.show(set(random.sample(range(size), count))), size) == deck.root()


def test_a_shown_card_cannot_be_another_or_lie_elsewhere():
    deck = SealedDeck(SECRET, 52)
    [shown], hashes = deck.show({7})
    for other in range(-1, 53):
        assert (root_of([shown._replace(card=other)], hashes, 52) == deck.root()) == (other == 7)
        assert (root_of([shown._replace(place=other)], hashes, 52) == deck.root()) == (other == shown.place)
    assert root_of([shown], hashes[:-1], 52) is None
    assert root_of([shown], (*hashes, SECRET), 52) is None
    assert root_of([shown, shown], hashes, 52) is None


def test_a_card_that_was_sealed_in_two_places_opens_in_one_at_most():
    deck = with_a_card_twice(SealedDeck(SECRET, 52), places=range(2))
    both, hashes = deck.show({deck.cards[0]})
    assert [one.place for one in both] == [0, 1]
    assert root_of(both, hashes, 52) is None
    for one in both:
        rest = [node.hex() for node in deck._beside({one.place, 52 + one.card}, 0, 104)]
        assert (root_of([one], rest, 52) == deck.root()) == (one.place == 0)
