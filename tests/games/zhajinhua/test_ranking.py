from collections import Counter
from itertools import combinations, pairwise

from kinghall.games.cards import PLAIN_DECK
from kinghall.games.zhajinhua.ranking import strength


def of(cards):
    return strength(tuple(cards.split()))


def test_all_22100_hands_fall_into_their_kinds():
    assert Counter(strength(cards).kind for cards in combinations(PLAIN_DECK, 3)) == {
        "triple": 52,
        "straight_flush": 48,
        "flush": 1_096,
        "straight": 720,
        "pair": 3_744,
        "high_card": 16_440,
    }


def test_each_kind_from_its_best_to_its_worst():
    ladder = (
        "As Ah Ac, 2s 2h 2c, Qs Ks As, 2s 3s 4s, As 2s 3s, As Ks Js, 5s 3s 2s, Qs Kh Ac, 2s 3h 4c, As 2h 3c, "
        "As Ah Kc, As Ah 2c, Ks Kh Ac, 2s 2h 3c, As Kh Jc, Ks Ah 2c, 5s 3h 2c"
    )
    assert all(of(higher) > of(lower) for higher, lower in pairwise(ladder.split(", ")))


def test_suits_never_rank():
    assert of("As Ks 9s") == of("Ad Kd 9d")
