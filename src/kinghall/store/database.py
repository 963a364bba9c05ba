"""Connections to SQLite and PostgreSQL, set up to behave alike."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, Engine, QueuePool, Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite

from kinghall.world import HostError

_OLDEST_SQLITE = (3, 37)  # strict tables


@dataclass(frozen=True)
class Database:
    writer: Engine
    reader: Engine  # each transaction sees one snapshot, and cannot write

    def close(self) -> None:
        # The writer goes last, so that it is the one to checkpoint.
        self.reader.dispose()
        self.writer.dispose()


def open_sqlite(path: Path) -> Database:
    return Database(_sqlite_engine(path, writes=True), sqlite_reader(path))


def sqlite_reader(path: Path) -> Engine:
    return _sqlite_engine(path, writes=False)


def open_postgresql(url: str) -> Database:
    url = url.replace("postgresql://", "postgresql+psycopg://", 1)
    reader = create_engine(url, hide_parameters=True, isolation_level="REPEATABLE READ")
    reader.update_execution_options(postgresql_readonly=True)
    return Database(create_engine(url, hide_parameters=True), reader)


def insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def insert_new(connection: Connection, table: Table, **values: object) -> bool:
    """Insert a row unless its key is taken, and say whether it was inserted."""
    statement = insert(connection, table).on_conflict_do_nothing().returning(*table.primary_key)
    return connection.execute(statement, values).first() is not None


def put_row(connection: Connection, table: Table, **values: object) -> None:
    """Insert a row, or overwrite the one with its key."""
    upsert = insert(connection, table).on_conflict_do_update(index_elements=table.primary_key, set_=values)
    connection.execute(upsert, values)


def add_to(connection: Connection, table: Table, column: str, amount: int, **key: object) -> None:
    """Add to a row's number, which starts from zero."""
    statement = insert(connection, table).on_conflict_do_update(
        index_elements=list(key), set_={column: table.c[column] + amount}
    )
    connection.execute(statement, {**key, column: amount})


def _sqlite_engine(path: Path, *, writes: bool) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise HostError(f"Kinghall needs SQLite 3.37 or later; this Python has {sqlite3.sqlite_version}.")

    def connect() -> sqlite3.Connection:
        address = f"{path.resolve().as_uri()}?mode={'rwc' if writes else 'ro'}"
        connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
        if writes:
            connection.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON"
            )
        return connection

    # One connection: SQLite is reported to lose commits when two of them checkpoint.
    engine = create_engine(
        "sqlite://", creator=connect, poolclass=QueuePool, pool_size=1, max_overflow=0, hide_parameters=True
    )
    # The driver would open no transaction for a SELECT or for DDL.
    begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine
