import json

import pytest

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


def test_a_hall_that_does_not_allow_load_is_told_apart_from_one_that_is_down(open_hall):
    hall = open_hall(config="caps.guests_per_network = 100")
    refused = kinghall("loadtest", hall.url, "--players=600")
    hall.kill()
    down = kinghall("loadtest", hall.url)
    assert (refused.returncode, down.returncode) == (2, 2)
    assert "--allow-load" in refused.stderr
    assert down.stderr.startswith("Cannot reach")


@pytest.mark.parametrize(
    "arguments", [["ftp://127.0.0.1"], ["http://[::1"], ["127.0.0.1:1", "--seconds=nan"]]
)
def test_bad_arguments_get_one_line(arguments):
    refused = kinghall("loadtest", *arguments)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
