"""What the hall does for a board game: chess clocks, offers, turning seats, and the host's engine."""

import asyncio
import sys

import pytest

from kinghall.bots import engines
from kinghall.config.reading import ConfigError
from kinghall.config.settings import settle
from kinghall.protocol.match_requests import AddBot
from kinghall.protocol.notices import Moved
from tests.games.xiangqi.hands import GAME, play
from tests.matches.test_rooms import next_hand, room, start
from tests.sim.stage import Stage, moment, until


async def test_each_clock_runs_on_its_own_turns_outlasts_a_restart_and_loses_the_game(sqlite):
    async with Stage(sqlite) as stage:
        red, black = await stage.table(2, game="xiangqi")
        await asyncio.sleep(100)
        await red.act("draw", prompt=None)  # an offer earns no increment
        await red.act("move h2e2")
        assert black.all(Moved)[-1].banks == pytest.approx((505_000, 600_000), abs=500)
        await stage.restart()
        await black.connect()
        assert black.table.banks == pytest.approx((505_000, 600_000), abs=500)
        await until(lambda: black.sheet)
        assert (black.sheet.reason, black.sheet.net, stage.faults()) == ("timeout", (200, -200), [])


async def test_an_arena_has_no_take_backs_and_a_draw_is_nobodys_win(sqlite):
    async with Stage(sqlite) as stage:
        red, black = await stage.table(2, game="xiangqi")
        await red.act("move h2e2")
        assert await red.act("undo") == "no_take_back"
        assert [await red.act("draw"), await black.act("draw")] == [None, None]
        assert (red.sheet.net, 1 in red.sheet.places) == ((0, 0), False)


async def test_in_a_room_a_bot_answers_offers_and_the_colours_change_but_the_scores_follow(sqlite):
    async with Stage(sqlite) as stage:
        [owner] = await room(stage, 1, "xiangqi", {"take_back": True}, seats=2)
        await owner.refusal_of(AddBot(1))
        await start([owner])
        for action in ("move h2e2", "undo", "draw"):
            assert await owner.act(action, **({} if " " in action else {"prompt": None})) is None
        await asyncio.sleep(5)  # the bot was thinking about the move that has gone
        view = await owner.look()
        assert (view.plies, view.offer, owner.turn is None) == ((), None, False)
        await owner.act("resign")
        await next_hand(owner)
        assert (owner.table.seat, owner.match.table[1]) == (1, owner.match.me)
        await owner.act("resign")
        await until(lambda: owner.match.phase == "over")
        await moment()
        assert owner.match.sheet == ((-1, 1), (-1, 1))
        assert [one.score for one in owner.match.contenders] == [-2, 2]


ENGINE = """
import sys
answers = {"uci": "id name x\\n\\nuciok", "isready": "readyok", "go": "bestmove " + sys.argv[1]}
for line in sys.stdin:
    print(line, end="", file=open("heard", "a"))
    word = line.split()[0]
    if word == "go" and sys.argv[1] == "exit":
        break
    if word != "go" or sys.argv[1] != "hang":
        print(answers.get(word, ""))
"""


class House:
    async def choose(self, *_):
        return "the house's move"

    def close(self):
        pass


async def asked(folder, answer, *levels, **more):
    (folder / "engine.py").write_text(ENGINE)
    entry = {
        "command": [sys.executable, "-u", "engine.py", answer],
        "folder": str(folder),
        "move_ms": 5,
        **more,
    }
    bots = engines.WithEngines(House(), settle({"engines": {"xiangqi": entry}}).engines)
    view = GAME.rules.view(play("h2e2"), 1)
    actions = [await bots.choose("xiangqi", view, level, 0) for level in levels]
    bots.close()
    await asyncio.sleep(0.1)  # for the loop to see it exit
    return actions, (folder / "heard").read_text().splitlines()


@pytest.mark.real_time
async def test_one_engine_process_plays_for_the_master_alone(tmp_path):
    terms = {"first_rank": 1, "options": {"Hash": 8, "Ponder": False}}
    actions, heard = await asked(tmp_path, "h10g8 ponder a1a2", "master", "adept", "master", **terms)
    assert actions == ["move h9g7", "the house's move", "move h9g7"]
    assert heard[:4] == ["uci", "setoption name Hash value 8", "setoption name Ponder value false", "isready"]
    assert heard[4:] == [f"position fen {play('').position.fen()} moves h3e3", "go movetime 5"] * 2


@pytest.mark.real_time
@pytest.mark.parametrize("answer", ["a0a9", "(none)", "exit", "hang", "$(touch shell)"])
async def test_the_house_master_moves_when_the_engine_fails(tmp_path, monkeypatch, caplog, answer):
    monkeypatch.setattr(engines, "GRACE_SECONDS", 1.5 if answer == "hang" else 30)
    actions, heard = await asked(tmp_path, answer, "master", "master")
    assert (actions, heard.count("uci")) == (["the house's move"] * 2, 1)
    assert "the house master plays" in caplog.text
    assert not (tmp_path / "shell").exists()


@pytest.mark.parametrize(
    ("table", "key"),
    [
        ({"engines": {"doudizhu": {"command": [sys.executable]}}}, "engines"),
        ({"engines": {"xiangqi": {"command": []}}}, "engines.xiangqi"),
        ({"engines": {"xiangqi": {"command": ["no such engine"]}}}, "no program"),
        ({"engines": {"xiangqi": {"command": [sys.executable], "options": {"a": "1\nquit"}}}}, "options"),
        ({"arenas": {"xiangqi": {"known": {"rules": {"take_back": True}}}}}, "only for friends' rooms"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_at_the_start(table, key):
    with pytest.raises(ConfigError, match=key):
        settle(table)
