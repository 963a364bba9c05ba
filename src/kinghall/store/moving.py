"""Copying a whole hall from one database to an empty one."""

from collections.abc import Iterator

from sqlalchemy import Connection, func, inspect, select

from kinghall.store import versions
from kinghall.store.schema import metadata
from kinghall.world import HostError

ROWS_AT_ONCE = 2_000


def copy(source: Connection, target: Connection) -> Iterator[tuple[str, int]]:
    """Into PostgreSQL, in the caller's transaction. Yields each table with its number of rows."""
    if inspect(target).get_table_names():
        raise HostError("That database is not empty. Move the hall to a new one.")
    versions.upgrade(target)
    for table in metadata.sorted_tables:
        target.execute(table.delete())  # whatever a migration put there
        for rows in (
            source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)).mappings().partitions()
        ):
            target.execute(table.insert(), [dict(row) for row in rows])
        if (counter := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, counter.name)
            target.execute(select(func.setval(sequence, func.max(counter))))
        copied, kept = (
            one.execute(select(func.count()).select_from(table)).scalar_one() for one in (target, source)
        )
        if copied != kept:
            raise HostError(
                "{copied} of the {kept} rows of {table} arrived. Nothing was moved.",
                copied=copied,
                kept=kept,
                table=table.name,
            )
        yield table.name, copied
