"""A hall's data folder: its database, and the lock that keeps a second hall out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import DatabaseError

from kinghall.store import versions
from kinghall.store.database import Database, open_sqlite, sqlite_reader
from kinghall.world import HostError

DATABASE_NAME = "hall.sqlite3"


@contextmanager
def own(folder: Path) -> Iterator[Database]:
    """Lock the folder, and open its database at today's schema."""
    lock = FileLock(folder / "hall.lock", blocking=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # the journal holds every card
        lock.acquire()
    except Timeout:
        raise HostError(f"Another hall is using {folder}. Stop it, or choose another --data.") from None
    except OSError as error:
        raise HostError(f"Cannot write to {folder}: {error.strerror}. Choose another --data.") from None
    database = open_sqlite(folder / DATABASE_NAME)
    try:
        with _explained(folder), database.writer.begin() as connection:
            versions.upgrade(connection)
        yield database
    finally:
        database.close()
        lock.release()


@contextmanager
def snapshot(folder: Path) -> Iterator[Connection]:
    """Read the folder's database as it is at one moment, whether or not its hall is running."""
    path = folder / DATABASE_NAME
    if not path.is_file():
        raise HostError(f"There is no hall in {folder}. Name its data folder with --data.")
    engine = sqlite_reader(path)
    try:
        with _explained(folder), engine.begin() as connection:
            versions.require_current(connection)
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise HostError(f"Cannot use {folder / DATABASE_NAME}: {error.orig}.") from None
