"""Connections to SQLite and PostgreSQL, set up to behave alike."""

import sqlite3
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import URL, Connection, Engine, QueuePool, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext

from kinghall.store.statement import Statement
from kinghall.store.trouble import READ_ONLY
from kinghall.world import HostError

_OLDEST_SQLITE = (3, 37)  # strict tables
_WRITER_SETTINGS = (
    "synchronous_commit = on",
    "idle_in_transaction_session_timeout = '3s'",  # or a frozen node's locks would block its own takeover
    "lock_timeout = '200ms'",  # sooner than a deadlock would be noticed
    "enable_seqscan = off",  # a scan of a small table would clash with every write to it
    "jit = off",  # or a scan that cannot be avoided looks so costly that it is compiled at every run
)
_CACHE_KIB = 32_000
_CHECKPOINT_PAGES = 400  # the commit that reaches this waits while they are copied
_LOCK_WAIT_SECONDS = 1  # then the players are told that play is paused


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
    """Writes are serializable, so a job that is right on SQLite's single writer is right on many nodes."""
    reader = postgresql_engine(url, "REPEATABLE READ", writes=False)
    return Database(postgresql_engine(url, "SERIALIZABLE", *_WRITER_SETTINGS), reader)


def for_bulk(writer: Engine) -> Engine:
    """The same connections, on which two transactions clash only if they write the same row.

    Serializable ones also clash over an index's page, and every hand's new rows lie on the last.
    """
    is_shared = writer.dialect.name == "postgresql"
    return writer.execution_options(isolation_level="REPEATABLE READ") if is_shared else writer


def postgresql_engine(url: str | URL, isolation: str, *settings: str, writes: bool = True) -> Engine:
    engine = create_engine(
        make_url(url).set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        isolation_level=isolation,
        connect_args={
            "connect_timeout": 3,
            "tcp_user_timeout": 5_000,
            "keepalives_idle": 2,
            "client_encoding": "utf8",
        },
        execution_options={} if writes else {"postgresql_readonly": True},
    )

    @event.listens_for(engine, "connect")
    def set_up(driver: Any, _record: object) -> None:
        for setting in settings:
            driver.execute(f"SET {setting}")
        driver.commit()

    @event.listens_for(engine, "handle_error")
    def hang_up_if_read_only(context: ExceptionContext) -> None:
        """A session stays read-only when the database no longer is, or when another server has taken over."""
        if writes and getattr(context.original_exception, "sqlstate", None) == READ_ONLY:
            context.is_disconnect = True

    return engine


def insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return insert_for(connection.dialect.name, table)


def insert_new(connection: Connection, table: Table, **values: object) -> bool:
    """Insert a row unless its key is taken, and say whether it was inserted."""
    return _upsert(connection.dialect.name, table, tuple(values), "keep").run(connection, **values) > 0


def put_row(connection: Connection, table: Table, **values: object) -> None:
    """Insert a row, or overwrite the one with its key."""
    _upsert(connection.dialect.name, table, tuple(values), "overwrite").run(connection, **values)


def add_to(connection: Connection, table: Table, column: str, amount: int, **key: object) -> None:
    """Add to a row's number, which starts from zero."""
    key[column] = amount
    _upsert(connection.dialect.name, table, tuple(key), "add").run(connection, **key)


def insert_for(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _upsert(
    dialect: str, table: Table, columns: tuple[str, ...], on_conflict: Literal["keep", "overwrite", "add"]
) -> Statement:
    clause = insert_for(dialect, table)
    if on_conflict == "keep":
        return Statement(clause.on_conflict_do_nothing(), columns)
    changes = {
        name: table.c[name] + clause.excluded[name] if on_conflict == "add" else clause.excluded[name]
        for name in columns
        if name not in table.primary_key.columns
    }
    return Statement(clause.on_conflict_do_update(index_elements=table.primary_key, set_=changes), columns)


def _sqlite_engine(path: Path, *, writes: bool) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise HostError(
            "Kinghall needs SQLite 3.37 or later; this Python has {version}.", version=sqlite3.sqlite_version
        )

    def connect() -> sqlite3.Connection:
        address = f"{path.resolve().as_uri()}?mode={'rwc' if writes else 'ro'}"
        connection = sqlite3.connect(
            address,
            timeout=_LOCK_WAIT_SECONDS,
            uri=True,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=1024,
        )
        if writes:
            connection.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON"
            )
            connection.execute("PRAGMA fullfsync=ON")  # macOS's own fsync stops at the drive's cache
            connection.execute(f"PRAGMA cache_size=-{_CACHE_KIB}")
            connection.execute(f"PRAGMA wal_autocheckpoint={_CHECKPOINT_PAGES}")
            connection.execute("PRAGMA temp_store=MEMORY")  # a statement of many rows keeps an undo file
        return connection

    # One connection: SQLite is reported to lose commits when two of them checkpoint.
    engine = create_engine(
        "sqlite://", creator=connect, poolclass=QueuePool, pool_size=1, max_overflow=0, hide_parameters=True
    )
    # The driver would open no transaction for a SELECT or for DDL.
    begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine
