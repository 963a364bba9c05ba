"""`kinghall verify`: checks deals offline."""

import sys
from typing import Any

import typer

from kinghall.cli.record_file import RecordFile, answer_each
from kinghall.history import verification


def verify(file: RecordFile) -> None:
    """Check that each record's cards follow from the proof that was fixed before the deal."""
    verdicts = set()

    def answer(value: Any) -> dict[str, Any]:
        if isinstance(value, dict) and "player" in value and "game" not in value:
            return {"skipped": "not a hand"}  # the first line of a player's own data
        line = verification.verify(value)
        verdicts.add(line["verified"])
        return line

    answer_each(file, answer)
    if not verdicts:
        print("There is no hand to verify.", file=sys.stderr)
        raise typer.Exit(2)
    if False in verdicts:
        raise typer.Exit(1)
