"""Compares the referee with files of records whose `expect` is a `net`, or `accepted` for no move refused.

python bench/xiangqi_rulings.py FILE...
"""

import json
import sys
from pathlib import Path
from typing import Any

from kinghall.games.records import referee


def agrees(record: dict[str, Any]) -> bool:
    verdict, expected = referee(record), record["expect"]
    return verdict == expected if "net" in expected else "illegal" not in verdict


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        records = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        missed = [number for number, record in enumerate(records, 1) if not agrees(record)]
        print(f"{path.name}: {len(records) - len(missed)} of {len(records)} agree. Other lines: {missed}")


if __name__ == "__main__":
    main()
