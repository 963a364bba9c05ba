from collections import Counter
from itertools import combinations
from random import Random

import pytest

from kinghall.games.cards import FULL_DECK
from kinghall.games.doudizhu.choices import options, playable
from kinghall.games.doudizhu.plays import judge
from kinghall.games.rules import Refusal
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import LETTERS, tally

STRICT, LOOSE = True, False


def verdict(ranks, extras, after=None):
    """The kind and the top of the play, or the code of the refusal."""
    made = judge(tally(ranks), after and judge(tally(after), None, extras), extras)
    return made.code if isinstance(made, Refusal) else f"{made.kind} {LETTERS[made.top]}"


def test_strict_extras_give_27471_plays_that_each_read_one_way():
    plays = options(tally(FULL_DECK), None, STRICT)
    assert len(plays) == len({play.cards for play in plays}) == 27_471
    assert Counter(play.kind for play in plays)["straight"] == 36


def test_the_longest_list_of_all_is_the_whole_deck_with_loose_extras():
    assert len(playable(tally(FULL_DECK), None, LOOSE)) == 93_772


@pytest.mark.parametrize("extras", [STRICT, LOOSE])
@pytest.mark.parametrize(
    ("ranks", "expected"),
    [
        ("KKKAAA69", "plane_singles A"),
        ("TTT3", "triple_single T"),
        ("33344455", "plane_singles 4"),
        ("333344", "four_singles 3"),
        ("3456789TJQKA", "straight A"),
        ("QQQKKKAAA222", "plane_singles A"),
        ("2222", "bomb 2"),
        ("RB", "rocket R"),
        ("99923", "no_such_play"),
        ("JQKA2", "no_such_play"),
        ("3456", "no_such_play"),
        ("3344", "no_such_play"),
        ("AAA222", "no_such_play"),
        ("333BR", "no_such_play"),
        ("33334", "no_such_play"),
    ],
)
def test_plays_under_either_rule(ranks, expected, extras):
    assert verdict(ranks, extras) == expected


@pytest.mark.parametrize(
    ("ranks", "loosely", "strictly"),
    [
        ("33334444", "plane_singles 4", "extra_shares_rank"),
        ("34445555", "plane_singles 5", "extra_shares_rank"),
        ("3334445555", "plane_pairs 4", "extra_four"),
        ("33337777", "four_pairs 7", "extra_four"),
        ("7777BR", "four_singles 7", "extra_both_jokers"),
        ("333444555666777J", "plane_singles 7", "extra_lengthens_run"),
    ],
)
def test_a_play_that_only_loose_extras_allow_is_refused_by_the_rule_that_forbids_it(ranks, loosely, strictly):
    assert (verdict(ranks, LOOSE), verdict(ranks, STRICT)) == (loosely, strictly)


def test_four_triples_lead_as_a_bare_plane_and_may_follow_as_a_loaded_one():
    assert verdict("666777888999", LOOSE) == "plane 9"
    assert verdict("666777888999", LOOSE, after="333444555TJQ") == "plane_singles 9"
    assert verdict("666777888999", STRICT, after="333444555TJQ") == "extra_lengthens_run"


@pytest.mark.parametrize(
    ("ranks", "after", "expected"),
    [
        ("22", "8888", "wrong_kind"),
        ("22", "22", "too_low"),
        ("456789", "34567", "wrong_kind"),
        ("4443", "333R", "triple_single 4"),
        ("3333", "222244", "bomb 3"),
        ("3333", "4444", "too_low"),
        ("BR", "2222", "rocket R"),
        ("2222", "BR", "too_low"),
    ],
)
def test_what_beats_what(ranks, after, expected):
    assert verdict(ranks, STRICT, after) == expected


@pytest.mark.parametrize("extras", [STRICT, LOOSE])
def test_the_plays_listed_are_exactly_the_subsets_that_are_judged_to_be_plays(extras):
    random = Random(1)
    for _ in range(12):
        hand = random.sample(FULL_DECK[:20] + FULL_DECK[-6:], 13)
        subsets = {tally(cards) for number in range(1, 14) for cards in combinations(hand, number)}
        for to_beat in (None, *random.sample(options(tally("3333444455566"), None, extras), 4)):
            judged = {cards for cards in subsets if isinstance(judge(cards, to_beat, extras), Play)}
            assert set(playable(tally(hand), to_beat, extras)) == judged
