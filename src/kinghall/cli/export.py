"""`kinghall export`"""

import sys

import msgspec

from kinghall.cli.flags import DEFAULT_DATA, Data, DatabaseUrl, snapshot


def export(data: Data = DEFAULT_DATA, database: DatabaseUrl = None) -> None:
    """Print every finished hand as a record, oldest first."""
    from kinghall.history.export import exported

    with snapshot(data, database) as connection:
        for record in exported(connection):
            sys.stdout.buffer.write(msgspec.json.encode(record) + b"\n")
    sys.stdout.buffer.flush()
