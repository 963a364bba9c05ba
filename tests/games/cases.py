"""The records in tests/cases, each with a verdict in `expect`. They are model-made, by a separate referee."""

import gzip
import json
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "cases"


@cache
def all_cases():
    files = sorted(FOLDER.glob("*.jsonl.gz"))
    return [json.loads(line) for file in files for line in gzip.decompress(file.read_bytes()).splitlines()]


def cases_of(game_id):
    return [record for record in all_cases() if record["game"] == game_id]
