from random import Random
from typing import get_args

import pytest

from kinghall.games.arena import Level
from kinghall.games.records import referee, write_record
from kinghall.games.registry import GAMES
from tests.games import playouts
from tests.games.cases import cases_of
from tests.games.command_line import ask, jsonl, kinghall, piped
from tests.games.playouts import play_at_random, shuffled, variants

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def advise(records, level, seed=0):
    return kinghall("advise", "-", "--level", level, "--seed", str(seed), stdin=jsonl(*records))


def unfinished(game):
    return [case for case in cases_of(game.id) if "legal" in case["expect"]]


def test_an_unfinished_record_gets_a_legal_action_and_any_other_what_replay_prints(game):
    records = [*cases_of(game.id), {"game": "poker"}]
    status, lines = advise(records, "adept")
    assert status == 2
    verdicts = kinghall("replay", "-", stdin=jsonl(*records))[1]
    for record, line, verdict in zip(records, lines, verdicts, strict=True):
        if "legal" in verdict:  # which lists no suits, where a bot may name them
            taken = [*record["actions"], [line["seat"], line["action"]]]
            assert "illegal" not in referee({**record, "actions": taken})
        else:
            assert line == verdict


def test_the_answer_depends_on_the_seed_and_not_on_the_lines_before(game):
    records = unfinished(game)
    _, forwards = advise(records, "novice")
    assert advise(records[::-1], "novice") == (0, forwards[::-1])
    assert advise(records, "novice", seed=1) != (0, forwards)


@pytest.mark.parametrize("level", get_args(Level))
def test_scrambling_the_hidden_cards_does_not_change_the_advice(game, level):
    random, pairs = Random(0), []
    for options, seats in list(variants(game)) * 6:
        setup = shuffled(game, options, seats, random)
        turns = list(play_at_random(game, setup, random))
        stop = random.randrange(len(turns))
        actions = [(turn.seat, turn.step.action) for turn in turns[:stop]]
        real = write_record(game, setup, actions)
        seat = game.rules.prompts(turns[stop].before)[0].seat
        scrambled = write_record(game, playouts.scrambled(game, setup, real, seat, random), actions)
        # In Mahjong other tiles may give another seat a claim, and then it is that seat which is advised.
        if scrambled != real and referee(scrambled).get("legal", {}).keys() == referee(real)["legal"].keys():
            pairs.append((real, scrambled))
    if not setup.deck:
        assert pairs == []  # nothing is hidden
        return
    assert len(pairs) >= 10
    assert advise([real for real, _ in pairs], level) == advise([scrambled for _, scrambled in pairs], level)


def test_another_program_can_play_a_whole_hand_through_a_pipe(game):
    record = write_record(game, shuffled(game, *next(variants(game)), Random(1)), [])
    level = "master" if game.deck else "adept"  # a board game is far longer
    with piped("advise", "-", "--level", level) as process:
        while "action" in (line := ask(process, jsonl(record))):
            record["actions"].append([line["seat"], line["action"]])
    assert (process.returncode, list(line)) == (0, ["net"])
