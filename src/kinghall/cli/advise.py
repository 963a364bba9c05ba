"""`kinghall advise`: the bots, for other programs to play against."""

from typing import Annotated

import typer

from kinghall.cli.record_file import RecordFile, answer_each
from kinghall.games.arena import Level
from kinghall.games.records import advice


def advise(
    file: RecordFile,
    level: Annotated[Level, typer.Option(help="Which bot answers.", case_sensitive=False)],
    seed: Annotated[int, typer.Option(help="The same seed and view give the same answer.")] = 0,
) -> None:
    """For each unfinished hand record, print what a bot does for the seat on turn."""
    answer_each(file, lambda fields: advice(fields, level, seed))
