import asyncio
import json
from collections import Counter

import pytest
from sqlalchemy import select

from kinghall.games.registry import GAMES
from kinghall.load.crowd import Plan, playing
from kinghall.load.figures import Figures
from kinghall.store import folder
from kinghall.store.schema import hands
from tests.crash.witness import ALLOW_LOAD
from tests.processes import kinghall


def test_it_plays_hands_without_bots_and_replaces_guests_who_go_broke(open_hall):
    hall = open_hall(config="starting_gold = 1050", flags=ALLOW_LOAD)
    report = json.loads(
        kinghall("loadtest", hall.url, "--players=6", "--seconds=4", "--json", check=True).stdout
    )
    assert report["errors"] == {}
    assert report["actions"] > 20 * report["hands"] > 0
    assert 0 < report["latency_ms"]["p50"] <= report["latency_ms"]["p99"] <= report["latency_ms"]["max"]
    assert report["replaced_guests"] > 0
    records = map(json.loads, kinghall("export", "--data", hall.data, check=True).stdout.splitlines())
    assert {by for record in records for by in record["choosers"]} == {"person"}


@pytest.mark.real_time
@pytest.mark.parametrize("bot_tables", [0, 1], ids=["people", "bots"])
async def test_it_plays_every_game_to_its_end(open_hall, bot_tables):
    hall, figures = open_hall(flags=ALLOW_LOAD), Figures()
    players = sum(1 if bot_tables else game.table_size for game in GAMES.values())
    finished = select(hands.c.game).filter_by(ending="played", match="room" if bot_tables else None)

    def games_finished():
        with folder.snapshot(hall.data) as connection:
            return set(connection.scalars(finished))

    plan = Plan([hall.url], players, games=list(GAMES), bot_tables=bot_tables)
    async with asyncio.timeout(120), playing(plan, figures):
        while games_finished() != set(GAMES):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    print(figures.report(players))
    assert figures.errors == {}


def test_a_third_of_each_games_tables_have_bots():
    tastes = Counter(Plan([], 23, games=["doudizhu", "gomoku"], bot_tables=1 / 3).tastes())
    assert tastes == {
        ("doudizhu", None): 12,
        ("gomoku", None): 8,
        ("doudizhu", "novice"): 1,
        ("gomoku", "novice"): 1,
        ("doudizhu", "adept"): 1,
    }


def test_a_hall_that_does_not_allow_load_is_told_apart_from_one_that_is_down(open_hall):
    hall = open_hall(config="caps.guests_per_network = 100")
    refused = kinghall("loadtest", hall.url, "--players=600")
    hall.kill()
    down = kinghall("loadtest", hall.url)
    assert (refused.returncode, down.returncode) == (2, 2)
    assert "--allow-load" in refused.stderr
    assert down.stderr.startswith("Cannot reach")


@pytest.mark.parametrize(
    "arguments",
    [["ftp://127.0.0.1"], ["http://[::1"], ["127.0.0.1:1", "--seconds=nan"], ["127.0.0.1:1", "--game=poker"]],
)
def test_bad_arguments_get_one_line(arguments):
    refused = kinghall("loadtest", *arguments)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
