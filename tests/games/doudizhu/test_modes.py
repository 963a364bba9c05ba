"""癞子, 明牌 and 不洗牌."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random
from statistics import fmean

import pytest

from kinghall.games.cards import FULL_DECK, RANKS
from kinghall.games.doudizhu import wilds
from kinghall.games.doudizhu.hand import piles
from kinghall.games.doudizhu.spec import SPEC
from kinghall.games.doudizhu.view import Options
from kinghall.games.records import referee
from kinghall.games.shedding.holding import tally_of
from kinghall.games.shedding.play import Play, selections
from kinghall.games.shedding.tally import BOTH_JOKERS, at_least, count, holds, size, tally

SEVEN = RANKS.index("7")


def made(action, to_beat=None):
    cards, _, stands = action.partition(" = ")
    return wilds.judge(tally(cards), tally(stands), SEVEN, to_beat and made(to_beat), strict=True)


def verdict(actions, **rules):
    """Seat 0 holds 3333 4444 5555 6666 7, and the bottom cards are a 2 and both jokers."""
    hands = [list(FULL_DECK[at : at + 17]) for at in (0, 17, 34)]
    record = {"game": "doudizhu", "hands": hands, "kitty": list(FULL_DECK[51:]), "rules": rules, "wild": "7"}
    return referee(record | {"actions": [[int(one[0]), one[2:]] for one in actions]})


def unanswered(*plays):
    return [turn for cards in plays for turn in (f"0 play {cards}", "1 pass", "2 pass")][:-2]


def test_bombs_rank_rocket_four_wilds_hard_soft():
    order = ["3377 = 33", "2227 = 2", "3333", "2222", "7777", "BR"]
    assert [[isinstance(made(one, other), Play) for other in order] for one in order] == [
        [at > other for other in range(6)] for at in range(6)
    ]


@pytest.mark.parametrize("action", ["7 = 2", "77 = 22", "B7 = R", "33337 = 3", "37 = 33", "34 = 5"])
def test_a_wild_card_is_no_joker_no_fifth_and_alone_is_itself(action):
    assert made(action).code == "cannot_stand"


def test_the_same_cards_read_as_the_player_says():
    assert [made(f"334477 = {stands}").kind for stands in ("55", "34")] == ["pair_run", "plane"]
    assert [made(f"45678 = {stands}").top for stands in ("", "7")] == [RANKS.index("8")] * 2


def test_every_body_that_any_reading_makes_is_listed():
    random = Random(0)
    for _ in range(25):
        hand = tally(random.sample(FULL_DECK[:16] + FULL_DECK[20:28], 6)) + tally("77")
        found = {
            (play.kind, play.length, play.top)
            for number in range(1, 9)
            for cards in selections(hand, number)
            for stands in combinations_with_replacement(RANKS, count(cards, SEVEN))
            if isinstance(play := wilds.judge(cards, tally(stands), SEVEN, None, strict=False), Play)
        }
        listed = {(play.kind, play.length, play.top) for play in wilds.options(hand, SEVEN, None, False)}
        assert {one for one in found if one[0] != "soft_bomb"} <= listed <= found


def test_a_soft_bomb_doubles_and_the_others_multiply_by_four():
    plays = unanswered("3337 = 3", "4444", "BR", "3", "55", "55", "66", "66", "2")
    assert verdict(["0 bid 3", *plays], wild=True)["net"][1] == -3 * 2 * 4 * 4 * 2


def test_only_the_highest_open_hand_counts_and_the_first_takes_a_hand_that_nobody_bids():
    plays = unanswered("333444555666", "34567", "2", "BR")
    assert verdict(["0 bid 3", "0 open", *plays], open=True)["net"][1] == -3 * 2 * 2 * 2
    assert verdict(["2 open", "0 bid 3", "0 open", *plays], open=True)["net"][1] == -3 * 3 * 2 * 2
    assert list(verdict(["2 open", "1 open", "0 pass", "1 pass", "2 pass"], open=True)["legal"]) == ["2"]


@pytest.mark.parametrize("late", [["0 pass", "0 open"], ["0 bid 3", "1 open"], ["0 open", "0 open"]])
def test_a_hand_is_opened_once_and_in_time(late):
    assert verdict(late, open=True)["illegal"] == 1
    assert verdict(["0 open"])["illegal"] == 0


def test_a_clumped_hand_is_capped():
    plays = unanswered("3333", "4444", "5555", "6666", "BR", "7", "2")
    assert [verdict(["0 bid 3", *plays], clumped=on)["net"][1] for on in (False, True)] == [-192, -128]


def test_clumping_gives_three_to_four_bombs_and_treats_every_seat_and_wild_rank_alike():
    random, bombs, ranks = Random(0), [], Counter()
    for _ in range(4000):
        setup = SPEC.deal_at_random(Options(clumped=True, wild=True), 3, random)
        assert sorted(setup.deck) == sorted(FULL_DECK)
        hands = map(tally_of, piles(setup.deck)[0])
        bombs.append([size(at_least(hand, 4)) + holds(hand, BOTH_JOKERS) for hand in hands])
        ranks[setup.carry["wild"]] += 1
    by_seat = list(map(fmean, zip(*bombs, strict=True)))
    assert 3 < sum(by_seat) < 4
    assert max(by_seat) - min(by_seat) < 0.07
    assert (len(ranks), min(ranks.values()) > 250) == (13, True)
