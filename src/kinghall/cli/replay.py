"""`kinghall replay`: the referee."""

from kinghall.cli.record_file import RecordFile, answer_each
from kinghall.games.records import referee


def replay(file: RecordFile) -> None:
    """Judge hand records: print what each paid, what may be done next, or which action broke a rule."""
    answer_each(file, referee)
