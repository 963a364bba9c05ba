"""bench/collusion.py in small: a blatant cheat of each kind among a few honest players."""

from itertools import islice

import pytest

from bench.collusion import watch
from bench.collusion_cheats import CHEATING
from bench.collusion_hall import SimulatedHall
from kinghall.anticheat import conduct, flags


@pytest.mark.parametrize(
    ("sign", "game"),
    [
        ("dumping", "paodekuai"),
        ("soft_play", "doudizhu"),
        ("throwing", "doudizhu"),
        ("feeding", "zhajinhua"),
        ("timing", "paodekuai"),
        ("throwing", "shengji"),
    ],
)
def test_the_cheat_is_flagged_for_what_they_do_and_nobody_honest_is(sqlite, sign, game):
    hall = SimulatedHall(seed=1, honest=2, games=[game])
    if sign == "feeding":
        hall.plant_farm(game, 0.9)
    elif sign == "timing":
        hall.plant_program(game, (1000, 2000))
    else:
        hall.plant_pair(sign, game, 0.9)
    cheat = hall.rings[0].suspects[0]
    with sqlite.writer.begin() as db:
        for hand in hall.hands():
            watch(db, [hand])
            if any(flag.sign == sign for flag in flags.of_players(db, [cheat.id])):
                break
        else:
            pytest.fail("never flagged")
        assert flags.of_players(db, [one.id for one in (*hall.regulars, *hall.passers)]) == []


@pytest.mark.parametrize("game", CHEATING)
def test_every_game_has_favours_that_the_watch_reads(game):
    hall = SimulatedHall(seed=1, honest=0, games=[game])
    hall.plant_pair(CHEATING[game].plots[0], game, 1)
    assert any(done.chances for hand in islice(hall.hands(), 5) for done in conduct.read(hand).values())


def test_the_hall_has_every_game_and_refuses_to_leave_one_out(monkeypatch):
    SimulatedHall(seed=1, honest=0)
    monkeypatch.delitem(CHEATING, "gomoku")
    with pytest.raises(LookupError, match="no cheats for gomoku"):
        SimulatedHall(seed=1, honest=0)
