"""A hall's data in PostgreSQL, as `folder` is for SQLite."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import Connection, func, inspect, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from kinghall.store import versions
from kinghall.store.database import Database, open_postgresql, postgresql_engine
from kinghall.world import HostError

_MIGRATION_LOCK = int.from_bytes(b"kinghall")


@contextmanager
def own(url: str) -> Iterator[Database]:
    """Open the database at today's schema."""
    with closing(_opened(url)) as database:
        with altering(url) as connection:
            if versions.is_behind(connection):
                _copy_aside(connection)
            versions.upgrade(connection)
        yield database


@contextmanager
def altering(url: str) -> Iterator[Connection]:
    """One long transaction, which nodes that start meanwhile wait for."""
    _opened(url)
    engine = postgresql_engine(url, "READ COMMITTED")
    try:
        with _explained(), engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            _require_fit(connection)
            yield connection
    finally:
        engine.dispose()


@contextmanager
def snapshot(url: str) -> Iterator[Connection]:
    with closing(_opened(url)) as database, _explained(), database.reader.begin() as connection:
        if versions.is_blank(connection):
            raise HostError("There is no hall in that database.")
        versions.require_current(connection)
        yield connection


def needs_extra() -> HostError:
    return HostError("This needs more packages. Install them with: pip install 'kinghall[cluster]'")


def _require_fit(connection: Connection) -> None:
    if connection.scalar(select(func.current_setting("transaction_read_only"))) == "on":
        raise HostError(
            "That database is read-only. Name the primary server, or let the database be written."
        )
    encoding = connection.scalar(select(func.current_setting("server_encoding")))
    if encoding != "UTF8" and versions.is_blank(connection):
        raise HostError(
            "That database's encoding is {encoding}, and a hall needs UTF8. Make one with: createdb "
            "--encoding=UTF8 --template=template0 NAME",
            encoding=encoding,
        )


def _copy_aside(connection: Connection) -> None:
    """Every table's rows, into a schema that the host drops once the new release has proved itself."""
    inspector, quote = inspect(connection), connection.dialect.identifier_preparer.quote
    tables, aside = list(map(quote, inspector.get_table_names())), f"before_schema_{versions.current()}"
    if inspector.has_schema(aside):
        raise HostError(
            "The schema {aside} holds an earlier backup. Drop it or rename it, then start again.", aside=aside
        )
    connection.exec_driver_sql(f"LOCK TABLE {', '.join(tables)} IN SHARE MODE")
    connection.exec_driver_sql(f"CREATE SCHEMA {aside}")
    for table in tables:
        connection.exec_driver_sql(f"CREATE TABLE {aside}.{table} AS TABLE {table}")


def _opened(url: str) -> Database:
    """No message repeats the URL, which may hold a password."""
    try:
        if make_url(url).drivername in ("postgresql", "postgres"):
            return open_postgresql(url)
    except ImportError:
        raise needs_extra() from None
    except (ArgumentError, ValueError):
        pass
    raise HostError("A database is named like postgresql://USER:PASSWORD@HOST/NAME.")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise HostError("Cannot use the database: {cause}", cause=str(error.orig).splitlines()[0]) from None
