import subprocess

import pytest

from kinghall.games.duel import Duel, Estimate, HouseBot
from kinghall.games.registry import GAMES
from tests.games.command_line import KINGHALL


def arena(*arguments):
    return subprocess.run([*KINGHALL, "arena", *arguments], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("game", GAMES)
def test_against_itself_a_bot_comes_out_exactly_level_whatever_the_cards(game):
    bot = HouseBot(game, "novice")
    summary = Duel(game, bot, bot).summary(5, workers=1)
    assert summary.score == pytest.approx((0, 0))
    if GAMES[game].sides.one_winner:
        assert summary.won == pytest.approx((1 / len(GAMES[game].sides.turns), 0))


def test_a_player_that_always_folds_loses_its_ante_in_every_hand():
    def call(view, _random):
        return "call"

    summary = Duel("zhajinhua", lambda *_: "fold", call).summary(4, workers=1)
    assert (summary.won, summary.score) == ((0, 0), (-1, 0))
    assert [effort.moves for effort in summary.efforts] == [8, 4]


def test_an_illegal_action_stops_the_duel():
    with pytest.raises(ValueError, match="said 'dance'"):
        Duel("zhajinhua", lambda *_: "dance", lambda *_: "dance").play(0)


def test_the_interval_is_1_96_standard_errors():
    assert Estimate.of([0, 0, 1, 1]) == pytest.approx((0.5, 0.566), abs=0.001)


def test_the_command_prints_on_all_cores_what_one_core_finds():
    alone = Duel("paodekuai", HouseBot("paodekuai", "adept"), HouseBot("paodekuai", "novice"), 7).summary(
        12, 1
    )
    done = arena("paodekuai", "adept", "novice", "--deals", "12", "--seed", "7")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"WP     {alone.won} (level: 0.333)\nscore  {alone.score} bases a hand" in done.stdout


def test_the_command_names_the_games_when_given_another():
    done = arena("bridge", "adept", "novice")
    assert done.returncode == 2
    assert "doudizhu" in done.stderr
