"""bench/collusion.py in small: a blatant cheat of each kind among a few honest players."""

import pytest

from bench import collusion_hall
from bench.collusion import watch
from bench.collusion_hall import SimulatedHall
from kinghall.anticheat import flags


@pytest.mark.parametrize(
    ("sign", "game"),
    [
        ("dumping", "paodekuai"),
        ("soft_play", "doudizhu"),
        ("throwing", "doudizhu"),
        ("feeding", "zhajinhua"),
        ("timing", "paodekuai"),
    ],
)
def test_the_cheat_is_flagged_for_what_they_do_and_nobody_honest_is(sqlite, monkeypatch, sign, game):
    monkeypatch.setattr(collusion_hall, "GAMES", {game: collusion_hall.GAMES[game]})
    hall = SimulatedHall(seed=1, honest=2)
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
