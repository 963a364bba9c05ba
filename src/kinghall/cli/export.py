"""`kinghall export`"""

import sys

import msgspec

from kinghall.cli.flags import DEFAULT_DATA, Data


def export(data: Data = DEFAULT_DATA) -> None:
    """Print every finished hand as a record, oldest first."""
    from kinghall.hall.record import exported
    from kinghall.store import folder

    with folder.snapshot(data) as connection:
        for record in exported(connection):
            sys.stdout.buffer.write(msgspec.json.encode(record) + b"\n")
    sys.stdout.buffer.flush()
