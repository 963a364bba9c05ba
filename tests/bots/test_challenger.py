"""Someone else's program in `kinghall arena`."""

import shlex
import sys
from contextlib import closing

import pytest

from kinghall.bots.challenger import Challenger
from kinghall.games.duel import Duel, HouseBot
from kinghall.games.registry import GAMES
from kinghall.world import HostError
from tests.bots.programs import DOCUMENTED, command, heard, is_running
from tests.processes import kinghall


def duel(words, game="doudizhu", deals=2, seconds=60):
    with closing(Challenger(shlex.join(words), seconds)) as program:
        return Duel(game, program, HouseBot(game, "novice")).summary(deals, workers=1)


@pytest.fixture
def documented(tmp_path):
    (tmp_path / "my bot.py").write_text(DOCUMENTED)
    return [sys.executable, "-S", str(tmp_path / "my bot.py")]


@pytest.mark.parametrize("game", GAMES)
def test_the_documented_bot_plays_every_game(documented, game):
    assert len(DOCUMENTED.splitlines()) <= 20
    assert duel(documented, game, deals=1).efforts[0].moves > 0


def test_the_command_prints_the_programs_own_figures(documented):
    done = kinghall("arena", "doudizhu", "exec:" + shlex.join(documented), "Novice", "--deals", 2)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"score  {duel(documented).score} bases a hand\nwait   exec:" in done.stdout


def test_the_command_names_the_bots_when_given_another():
    done = kinghall("arena", "doudizhu", "novice", "wizard")
    assert (done.returncode, "novice, adept, master, or exec:COMMAND" in done.stderr) == (2, True)


def test_a_command_must_name_a_program():
    with pytest.raises(HostError, match="not a command"):
        Challenger("'", 60)
    with pytest.raises(HostError, match="cannot start"):
        duel(["no such program"])


def test_each_seat_has_one_process_until_the_duel_ends(tmp_path):
    duel(command(tmp_path))
    seats = [{question["seat"] for question in questions} for questions in heard(tmp_path).values()]
    assert sorted(seats, key=min) == [{0}, {1}, {2}]
    assert not any(map(is_running, heard(tmp_path)))


def test_the_rules_judge_an_action_that_is_not_in_the_list(tmp_path):
    by_suit = "say('pass' if 'pass' in question['legal'] else 'play ' + question['view']['hand'][0])"
    assert duel(command(tmp_path, by_suit)).won.mean == 0
    assert any("pass" not in one["legal"] for questions in heard(tmp_path).values() for one in questions)


def test_a_program_is_not_given_the_halls_variables(tmp_path, monkeypatch):
    monkeypatch.setenv("KINGHALL_NAME", "secret")
    assert duel(command(tmp_path, "say(os.environ.get('KINGHALL_NAME', longest))")).efforts[0].moves > 0


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("say('dance')", "said 'dance', which the rules refuse"),
        ("sys.exit()", "has exited"),
        ("print('thinking', flush=True)", "not a JSON object"),
        ("say(3)", "not a JSON object"),
        ("say('x' * 201)", "not a JSON object"),
        ('os.write(1, b\'{"action": "\\xff"}\\n\')', "not a JSON object"),
        ("print('{\"a\":' + '[' * 4000, flush=True)", "not a JSON object"),
        ("os.write(1, b'{}\\n{}\\n')", "not asked for"),
        ("while True: print('x' * 999, end='')", "more than 4,096 bytes"),
    ],
)
def test_a_fault_stops_the_duel_and_the_program(tmp_path, statement, cause):
    with pytest.raises(HostError, match=cause):
        duel(command(tmp_path, statement))
    assert not any(map(is_running, heard(tmp_path)))


def test_so_does_silence(tmp_path):
    with pytest.raises(HostError, match=r"more than 0\.2 s"):
        duel(command(tmp_path, "time.sleep(600)"), seconds=0.2)
