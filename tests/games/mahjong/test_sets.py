"""Wins, waits and distances, against PyPI's `mahjong`."""

from random import Random

from mahjong.agari import Agari
from mahjong.shanten import Shanten

from kinghall.games.mahjong.distance import distance
from kinghall.games.mahjong.sets import readings, waits
from kinghall.games.mahjong.tiles import KINDS, counts_of, in_order

HONOURS = [0] * 7


def hands(size):
    """From one, two or three suits, since the fewer the suits, the more ways a hand can be read."""
    random = Random(size)
    return [in_order(random.sample(KINDS[: random.choice([6, 9, 9, 18, 27])] * 4, size)) for _ in range(1500)]


def wins(tiles):
    """That library's seven pairs are all different, and here four alike are two pairs."""
    counts = counts_of(tiles)
    return Agari().is_agari(counts + HONOURS) or (len(tiles) == 14 and not any(count % 2 for count in counts))


def test_a_hand_wins_exactly_when_the_library_says_so():
    whole = [hand for size in (5, 8, 11, 14) for hand in hands(size)]
    assert sum(map(wins, whole)) > 300
    assert [hand for hand in whole if bool(readings(hand)) != wins(hand)] == []
    assert [
        hand for hand in whole if (distance(counts_of(hand), (14 - len(hand)) // 3) == 0) != wins(hand)
    ] == []


def test_the_waits_are_the_tiles_that_win():
    for hand in hands(13):
        assert waits(hand, ()) == tuple(
            tile for tile in KINDS if hand.count(tile) < 4 and wins((*hand, tile))
        )


def test_the_distance_is_one_more_than_the_shanten():
    """With three alike or more, the library's different pairs and its care for a fifth tile would tell."""
    plain = [hand for hand in hands(14) + hands(13) if max(counts_of(hand)) < 3]
    assert len(plain) > 300
    for hand in plain:
        shanten = Shanten().calculate_shanten(counts_of(hand) + HONOURS, use_kokushi=False)
        assert distance(counts_of(hand), 0) == shanten + 1, hand
