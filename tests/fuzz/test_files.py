"""Records and configs: each gets an answer or a clear error, and never a traceback."""

import json
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest
import typer

from kinghall.cli.record_file import answer_each
from kinghall.config import defaults, settings
from kinghall.games.records import advice, referee
from kinghall.games.registry import GAMES
from kinghall.history.verification import verify
from kinghall.world import HostError
from tests.fuzz.junk import EFFORT, spoiled, torn
from tests.games.cases import all_cases
from tests.store.test_kept import asked, laid_out


@pytest.mark.parametrize("answer", [referee, verify, partial(advice, level="novice", seed=0)])
def test_records(answer, tmp_path, capsys):
    random, file = Random(0), tmp_path / "records.jsonl"
    [(proved,)] = asked(laid_out(9, tmp_path), "SELECT record FROM hands")
    cases = [json.loads(proved)] if answer is verify else list(all_cases())
    assert answer is verify or {case["game"] for case in cases} >= set(GAMES)
    lines = [json.dumps(spoiled(random, random.choice(cases))).encode() for _ in range(300 * EFFORT)]
    file.write_bytes(
        b"\n".join(torn(random, line) if number % 8 == 7 else line for number, line in enumerate(lines))
    )
    with suppress(typer.Exit):
        answer_each(str(file), answer)
    errors = Counter("error" in json.loads(line) for line in capsys.readouterr().out.splitlines())
    assert min(errors[True], errors[False]) > 10


def test_configs(tmp_path):
    random, file, refused = Random(0), tmp_path / "hall.toml", Counter()
    table, text = defaults.table(), defaults.text().encode()
    for number in range(150 * EFFORT):
        section = random.choice(list(table))
        try:
            if number % 5:
                changed = json.dumps({section: spoiled(random, table[section])})
                # TOML has neither nulls nor halves of a character.
                settings.settle(json.loads(changed.replace("null", "0").replace(r"\ud800", "")))
            else:
                file.write_bytes(torn(random, text))
                settings.load(file)
        except HostError as error:
            refused[str(error)] += 1
    assert 20 < refused.total() < 150 * EFFORT
