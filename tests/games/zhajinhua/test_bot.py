from collections import Counter
from random import Random

import pytest

from bench.zhajinhua_exact import gain, new_tree
from bench.zhajinhua_habits import NAMED, Habit
from kinghall.games.zhajinhua.temper import TEMPERS
from tests.games.zhajinhua.hands import GAME, after_rounds, play

ACES, PAIR, JUNK, UNSEEN = "As Ah Ac", "9s 9h 4c", "6s 3h 2c", "Kd 8d 5s"


def habits(hand, level="master"):
    view = GAME.rules.view(hand, hand.turn)
    return Counter(GAME.bot(view, level, Random(seed)).split()[0] for seed in range(200))


def test_a_blind_bot_plays_the_best_hand_and_the_worst_alike():
    assert habits(after_rounds(1, ACES, UNSEEN)) == habits(after_rounds(1, JUNK, UNSEEN))


def test_it_builds_the_pot_with_a_great_hand():
    chosen = habits(play(after_rounds(2, ACES, UNSEEN), "0 look"))
    assert chosen["raise"] > 80
    assert chosen["fold"] == chosen["compare"] == 0


def test_it_folds_junk_but_bluffs_at_times():
    chosen = habits(play(after_rounds(2, JUNK, UNSEEN), "0 look"))
    assert set(chosen) == {"fold", "raise"}
    assert 5 < chosen["raise"] < 40


def test_it_believes_a_seat_that_bets_on_cards_it_has_seen_and_not_a_blind_one():
    hand = play(after_rounds(1, UNSEEN, "As Qh 4c"), "1 look")
    assert habits(play(hand, "0 raise 10"))["fold"] == 0
    assert habits(play(hand, "0 look, 0 raise 10"))["fold"] > 150


def test_it_answers_an_all_in_by_the_price():
    def answers(stack):
        hand = play(after_rounds(2, UNSEEN, PAIR, stacks=(stack, 9_999)), "0 look, 1 look, 0 allin")
        return set(habits(hand))

    assert (answers(6), answers(9_999)) == ({"allin"}, {"fold"})


def test_it_looks_before_answering_an_all_in():
    assert set(habits(play(after_rounds(2, UNSEEN, PAIR), "0 allin"), "novice")) == {"look"}


@pytest.mark.parametrize("habit", NAMED)
def test_the_master_wins_against_each_simple_habit(habit):
    assert gain(new_tree(), TEMPERS["master"], NAMED[habit]) > (0.1 if habit == "never look" else 0.5)


def test_the_master_is_not_bluffed_out_of_a_pot_that_was_built_blind():
    never_folds = Habit(look_round=5, raises_blind=True, press=0.97, duel_round=8, answer=0.95)
    assert gain(new_tree(), TEMPERS["master"], never_folds) > 0.5


@pytest.mark.parametrize(("level", "rival"), [("master", "adept"), ("adept", "novice")])
def test_each_level_wins_against_the_one_below(level, rival):
    assert gain(new_tree(), TEMPERS[level], TEMPERS[rival]) > 0.05


def test_the_coach_faults_folding_aces_and_accepts_folding_junk():
    def appraisal(cards):
        hand = play(after_rounds(2, cards, UNSEEN), "0 look")
        return GAME.appraise(GAME.rules.view(hand, 0), "fold", Random(0))

    aces, junk = appraisal(ACES), appraisal(JUNK)
    assert aces.best.action != "fold"
    assert aces.best.chance > 0.99
    assert aces.best.gain > aces.taken.gain + 3
    assert junk.best == junk.taken
