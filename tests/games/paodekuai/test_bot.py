from random import Random
from typing import get_args

import pytest

from kinghall.games.arena import Level
from kinghall.games.duel import Duel, HouseBot
from tests.games.paodekuai.hands import GAME, holding, play

every_level = pytest.mark.parametrize("level", get_args(Level))
counting_levels = pytest.mark.parametrize("level", ["adept", "master"])


def choices(hand, level):
    """All that the bot on turn does under several seeds."""
    return {GAME.bot(GAME.rules.view(hand, hand.on_turn), level, Random(seed)) for seed in range(6)}


@every_level
def test_it_goes_out_when_it_can(level):
    assert choices(holding("3334445", "678", "9TJ"), level) == {"play 3334445"}


@every_level
def test_it_leads_no_single_to_a_seat_with_one_card_while_it_has_pairs(level):
    assert choices(holding("4488T", "3", "567"), level) <= {"play 44", "play 88"}


@counting_levels
def test_it_keeps_a_run_whole_when_it_must_follow(level):
    assert choices(play(holding("3QQK", "456789TK", "JJA"), "0 play 3"), level) <= {"play T", "play K"}


@counting_levels
def test_it_runs_out_behind_a_card_that_cannot_be_beaten(level):
    assert choices(holding("32", "456", "789"), level) == {"play 2"}


def test_a_pass_shows_what_a_seat_cannot_hold_only_under_must_beat():
    def chance(**rules):
        hand = play(holding("39J", "456", "578", **rules), "0 play 9", "1 pass", "2 pass")
        return GAME.appraise(GAME.rules.view(hand, 0), "play J", Random(0)).taken.chance

    assert chance() == 1
    assert chance(must_beat=False) < 0.9


def test_the_adept_beats_two_novices():
    score = (
        Duel("paodekuai", HouseBot("paodekuai", "adept"), HouseBot("paodekuai", "novice"))
        .summary(60, 1)
        .score
    )
    assert score.mean > score.margin
