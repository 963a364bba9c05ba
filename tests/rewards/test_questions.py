import os
import re
import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pytest

from kinghall.games.records import referee
from kinghall.games.registry import GAMES
from kinghall.rewards.questions import bank, lore

CHINESE = re.compile("[\u4e00-\u9fff]")
SHEDDING = [
    ("doudizhu", "Dou Dizhu", {"extras": "strict"}),
    ("doudizhu", "Dou Dizhu", {"extras": "loose"}),
    ("paodekuai", "Pao De Kuai", {}),
    ("paodekuai", "Pao De Kuai", {"four_three": True, "must_beat": False}),
]
# How many of each rank a named hand has, told without the rules engine.
COPIES = {
    "Triple and one": "31",
    "Triple and pair": "32",
    "Triple and two": "311",
    "Straight": "1{3,}",
    "Run of pairs": "2{2,}",
    "Plane and singles": "3311",
    "Four and two": "411",
    "Bomb": "4",
    "Pair": "21",
    "Three of a kind": "3",
    "High card": "111",
    "Flush": "111",
    "Straight flush": "111",
}


def choices(question):
    return (question.right, *question.wrong)


def asking(*words):
    found = [question for question in bank() if all(word in question.ask.en for word in words)]
    assert len(found) >= 5
    return found


def is_accepted(game, rules, *plays):
    """Whether the referee lets seat 0 lead the first play, and seat 1 follow with the second."""
    spare = [card for card in GAMES[game].deck if not any(card in play for play in plays)]
    size = 17 if game == "doudizhu" else 16
    hands = [[*play, *(spare.pop() for _ in range(size - len(play)))] for play in (*plays, (), ())[:3]]
    record = {"game": game, "rules": rules, "first": 0, "hands": hands}
    actions = [[seat, "play " + " ".join(play)] for seat, play in enumerate(plays)]
    if game == "doudizhu":
        record["kitty"], actions = spare, [[0, "bid 3"], *actions]
    verdict = referee({**record, "actions": actions})
    assert verdict.get("illegal") in (None, len(actions) - 1)
    return "illegal" not in verdict


def showdown(*hands):
    record = {"game": "zhajinhua", "rules": {"rounds": 1}, "hands": list(hands), "stacks": [9] * len(hands)}
    return referee({**record, "actions": [[seat, "call"] for seat in range(len(hands))]})["net"]


def test_there_are_enough_on_lore_and_on_cards_and_none_twice():
    assert len(lore()) >= 100
    assert len(bank()) - len(lore()) >= 60
    assert len({(one.ask, one.right) for one in bank()}) == len(bank())
    assert len({one.ask.zh for one in lore()}) == len({one.ask.en for one in lore()}) == len(lore())


def test_each_has_four_different_choices_in_both_languages():
    for question in bank():
        assert CHINESE.search(question.ask.zh)
        assert question.ask.en
        assert len(question.wrong) == 3
        for language in ("zh", "en"):
            assert len({getattr(one, language) or one.cards for one in choices(question)}) == 4
        for wording in (question.ask, *choices(question)):
            assert (wording.zh and wording.en) or (wording.cards and not wording.zh and not wording.en)
            assert not CHINESE.search(wording.en)
            assert len(wording.cards) <= 8


@pytest.mark.parametrize("language", ["zh", "en"])
def test_picking_the_longest_choice_does_little_better_than_chance(language):
    lengths = [[len(getattr(one, language)) for one in choices(question)] for question in lore()]
    assert sum((one[0] == max(one)) / one.count(max(one)) for one in lengths) / len(lengths) < 0.35


def test_the_bank_is_the_same_on_every_start():
    script = "from kinghall.rewards.questions import bank; print(ascii(bank()))"
    other = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert other.decode().strip() == ascii(bank())


@pytest.mark.parametrize(("game", "title", "rules"), SHEDDING)
def test_the_referee_lets_only_the_right_choice_beat_the_play(game, title, rules):
    for question in asking(title, "beats"):
        verdicts = [is_accepted(game, rules, question.ask.cards, one.cards) for one in choices(question)]
        assert verdicts == [True, False, False, False]


@pytest.mark.parametrize(("game", "title", "rules"), SHEDDING)
def test_the_referee_refuses_only_the_choice_that_is_no_play(game, title, rules):
    for question in asking(title, "no legal play"):
        assert [is_accepted(game, rules, one.cards) for one in choices(question)] == [False, True, True, True]


@pytest.mark.parametrize(("word", "net"), [("highest", [2, -2]), ("lowest", [-2, 2])])
def test_the_referee_pays_the_higher_hand_at_a_showdown(word, net):
    for question in asking("Zha Jin Hua", word):
        assert [showdown(question.right.cards, one.cards) for one in question.wrong] == [net] * 3


def test_a_named_hand_has_the_ranks_and_suits_of_its_name():
    for question in asking(": what is this"):
        cards, name = question.ask.cards, question.right.en
        copies = Counter("23456789TJQKA".index(card[0]) for card in cards)
        assert re.fullmatch(COPIES[name], "".join(map(str, sorted(copies.values(), reverse=True))))
        if set(copies.values()) == {1}:
            assert all(high == low + 1 for low, high in pairwise(sorted(copies))) == ("Straight" in name)
        if len(cards) == 3:
            assert (len({card[1] for card in cards}) == 1) == ("flush" in name.lower())
