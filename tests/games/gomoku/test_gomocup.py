"""A host's Gomocup engine in the master's place, played by a mock."""

import asyncio
import sys

import pytest

from kinghall.bots import engines
from kinghall.config.reading import ConfigError
from kinghall.config.settings import settle
from tests.games.gomoku.hands import GAME, by_turns, play
from tests.table.test_board_games import House

pytestmark = pytest.mark.real_time

HOUSE = "the house's move"
ENGINE = """
import sys
chatter = "MESSAGE 1,1\\n\\nDEBUG x\\n"
answers = {"START": "Mock 1.0\\nOK", "RESTART": sys.argv[2], "DONE": chatter + sys.argv[1]}
for line in sys.stdin:
    print(line, end="", file=open("heard", "a"))
    word = line.split()[0]
    if word == "DONE" and sys.argv[1] == "exit":
        break
    if word in answers and (word, sys.argv[1]) != ("DONE", "hang"):
        print(answers[word], end="\\r\\n")
"""


async def asked(folder, answer, *hands, on_restart="OK", **more):
    (folder / "engine.py").write_text(ENGINE)
    (folder / "heard").touch()
    entry = {
        "command": [sys.executable, "-u", "engine.py", answer, on_restart],
        "folder": str(folder),
        **more,
    }
    bots = engines.WithEngines(House(), settle({"engines": {"gomoku": entry | {"move_ms": 5}}}).engines)
    actions = [await bots.choose("gomoku", GAME.rules.view(hand, hand.turn), "master", 0) for hand in hands]
    bots.close()
    await asyncio.sleep(0.1)  # for the loop to see it exit
    return actions, (folder / "heard").read_text().splitlines()


async def test_one_process_is_told_each_board_and_its_rule_and_not_asked_to_swap(tmp_path):
    hands = play("h8"), play("h8 h9 k6", opening="swap2"), play("h8 a2", rule="renju")
    actions, heard = await asked(tmp_path, "8,14", *hands, options={"max_memory": 9, "ponder": False})
    assert actions == ["move i15", HOUSE, "move i15"]
    terms = ["max_memory 9", "ponder 0", "timeout_turn 5", "timeout_match 0", "time_left 2147483647"]
    info = [f"INFO {term}" for term in terms]
    assert heard == [
        *("START 15", *info, "INFO rule 0", "BOARD", "7,7,2", "DONE"),
        *("RESTART", *info, "INFO rule 4", "BOARD", "7,7,1", "0,1,2", "DONE"),
    ]


async def test_an_engine_that_does_not_know_restart_is_started_again(tmp_path):
    actions, heard = await asked(tmp_path, "0,0", play("h8"), play("h9"), on_restart="UNKNOWN RESTART")
    assert (actions, heard.count("START 15")) == (["move a1"] * 2, 2)


@pytest.mark.parametrize("answer", ["7,7", "5,7", "15,0", "0,15", "ERROR no memory", "exit", "hang"])
async def test_the_house_master_moves_when_the_engine_fails(tmp_path, monkeypatch, caplog, answer):
    """h8 is forbidden, and f8 is taken."""
    monkeypatch.setattr(engines, "GRACE_SECONDS", 0.5 if answer == "hang" else 30)
    hand = play(by_turns("f8 g8 h9 h10"), rule="renju")
    actions, _ = await asked(tmp_path, answer, hand, hand)
    assert (actions, caplog.text.count("the house master plays")) == ([HOUSE] * 2, 1)


def test_a_setting_of_the_other_protocol_is_refused():
    with pytest.raises(ConfigError, match="only for a UCI engine"):
        settle({"engines": {"gomoku": {"command": [sys.executable], "first_rank": 1}}})
