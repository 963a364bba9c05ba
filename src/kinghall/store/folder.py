"""A hall's data folder: its database, the host's secret, and the lock that keeps a second hall out."""

import codecs
import logging
import secrets
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import DatabaseError

from kinghall.store import archive, ownership, versions
from kinghall.store.archive import DATABASE_NAME as DATABASE_NAME
from kinghall.store.archive import SECRET_NAME as SECRET_NAME
from kinghall.store.database import Database, open_sqlite, sqlite_reader
from kinghall.world import HostError

BACKUPS_NAME = "backups"
MOVED_NAME = "moved-to-postgresql.txt"
SECRET_LENGTHS = range(16, 201)

_LOCK_NAME, _SECRET_LOCK_NAME = "hall.lock", "admin-secret.lock"
_OWN_NAMES = (DATABASE_NAME, SECRET_NAME, BACKUPS_NAME, MOVED_NAME, _LOCK_NAME, _SECRET_LOCK_NAME, "android")
_MOVED_NOTE = f"""\
This hall was moved to PostgreSQL, and is started with --database.
{DATABASE_NAME} is the hall as it was before the move.
To go back to that, and lose whatever has happened since, delete this file.
"""

log = logging.getLogger(__name__)


@contextmanager
def own(folder: Path) -> Iterator[Database]:
    """Lock the folder, and open its database at today's schema. A migration backs up first."""
    _require_unmoved(folder)
    with _locked(folder), closing(open_sqlite(folder / DATABASE_NAME)) as database:
        with _explained(folder):
            if (folder / DATABASE_NAME).is_file():
                _back_up_if_behind(folder, database)
            with database.writer.begin() as connection:
                versions.upgrade(connection)
        yield database


@contextmanager
def moving_out(folder: Path) -> Iterator[None]:
    """The folder is marked before the copy is committed, so that no crash leaves two halls."""
    try:
        (folder / MOVED_NAME).write_text(_MOVED_NOTE, encoding="utf-8")
    except OSError as error:
        raise HostError(
            "Cannot write to {folder}: {cause}. Nothing was moved.", folder=folder, cause=error.strerror
        ) from None
    try:
        yield
    except BaseException:
        (folder / MOVED_NAME).unlink()
        raise


def hand_back(folder: Path) -> None:
    ownership.hand_back(folder, _OWN_NAMES)


def back_up(folder: Path, file: Path) -> None:
    _require_hall(folder)
    archive.pack(folder, file)


def check_backup(file: Path, folder: Path) -> None:
    """That `restore` would take it. The folder's hall may be running."""
    with tempfile.TemporaryDirectory(prefix=".restore-", dir=folder) as scratch:
        _unpack_checked(file, Path(scratch))


def is_in_use(folder: Path) -> bool:
    try:
        with FileLock(folder / _LOCK_NAME, blocking=False):
            return False
    except Timeout:
        return True


def restore(file: Path, folder: Path, *, replace: bool) -> Path | None:
    """Nothing is moved until the backup has been checked. Returns where the earlier files went."""
    with _locked(folder), tempfile.TemporaryDirectory(prefix=".restore-", dir=folder) as scratch:
        if (folder / DATABASE_NAME).exists() and not replace:
            raise HostError(
                "There is a hall in {folder}. Choose another --data, or add --replace.", folder=folder
            )
        _unpack_checked(file, fresh := Path(scratch))
        names = [name for name in archive.NAMES if (fresh / name).exists()]
        # Another database's log must never be applied to this one.
        displaced = [*names, f"{DATABASE_NAME}-wal", f"{DATABASE_NAME}-shm", MOVED_NAME]
        displaced = [name for name in displaced if (folder / name).exists()]
        aside = _unused(folder, "replaced", "") if displaced else None
        if aside:
            _move(displaced, folder, aside)
        _move(reversed(names), fresh, folder)  # the database last: until then, there is no hall here
        return aside


@contextmanager
def snapshot(folder: Path) -> Iterator[Connection]:
    """Read the folder's database as it is at one moment, whether or not its hall is running."""
    _require_hall(folder)
    engine = sqlite_reader(folder / DATABASE_NAME)
    try:
        with _explained(folder), engine.begin() as connection:
            versions.require_current(connection)
            yield connection
    finally:
        engine.dispose()


def host_secret(folder: Path) -> str:
    """Made at the first start, and again if the host deletes it. The host may also write their own."""
    path = folder / SECRET_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists() or not path.stat().st_size:
            _make_secret(path)
            hand_back(folder)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        saved = path.read_bytes()
    except OSError as error:
        raise HostError("Cannot use {file}: {cause}.", file=path, cause=error.strerror) from None
    wide = saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    secret = saved.decode("utf-16" if wide else "utf-8-sig", errors="replace").strip()
    if len(secret) not in SECRET_LENGTHS or not secret.isprintable() or "\ufffd" in secret:
        raise HostError(
            "{file} must be one line of 16 to 200 characters. Delete it to get a new secret.", file=path
        )
    return secret


def _unpack_checked(file: Path, fresh: Path) -> None:
    archive.unpack(file, fresh)
    with (
        closing(open_sqlite(fresh / DATABASE_NAME)) as database,
        _explained(fresh),
        database.writer.begin() as connection,
    ):
        versions.usable(connection)


def _make_secret(path: Path) -> None:
    """Of nodes that share a folder and start together, only the first writes."""
    with FileLock(path.with_name(_SECRET_LOCK_NAME)):
        path.touch(0o600)
        if not path.stat().st_size:
            path.write_text(secrets.token_hex(16) + "\n", encoding="utf-8")


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise HostError(
            "Cannot use {file}: {cause}.", file=folder / DATABASE_NAME, cause=error.orig
        ) from None


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / _LOCK_NAME, blocking=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # the journal holds every card
        lock.acquire()
    except Timeout:
        raise HostError(
            "Another hall is using {folder}. Stop it, or choose another --data.", folder=folder
        ) from None
    except OSError as error:
        raise HostError(
            "Cannot write to {folder}: {cause}. Choose another --data.", folder=folder, cause=error.strerror
        ) from None
    try:
        yield
    finally:
        hand_back(folder)
        lock.release()


def _require_unmoved(folder: Path) -> None:
    try:
        has_moved = (folder / MOVED_NAME).exists()
    except OSError as error:
        raise HostError(
            "Cannot use {folder}: {cause}. Choose another --data.", folder=folder, cause=error.strerror
        ) from None
    if has_moved:
        raise HostError(
            "The hall in {folder} was moved to PostgreSQL. Name it with --database. To go back to it "
            "as it was before the move, delete {file}.",
            folder=folder,
            file=folder / MOVED_NAME,
        )


def _require_hall(folder: Path) -> None:
    _require_unmoved(folder)
    if not (folder / DATABASE_NAME).is_file():
        raise HostError("There is no hall in {folder}. Name its data folder with --data.", folder=folder)


def _back_up_if_behind(folder: Path, database: Database) -> None:
    """Through the reader, so that data which is refused is not touched."""
    with database.reader.begin() as connection:
        behind = versions.is_behind(connection)
    if behind:
        archive.pack(folder, file := _unused(folder, f"before-schema-{versions.current()}", ".zip"))
        log.info("Backed up to %s before migrating", file, extra={"event": "backed_up", "file": file})


def _unused(folder: Path, stem: str, suffix: str) -> Path:
    try:
        (folder / BACKUPS_NAME).mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise HostError(
            "Cannot make {folder}: {cause}.", folder=folder / BACKUPS_NAME, cause=error.strerror
        ) from None
    paths = (folder / BACKUPS_NAME / f"{stem}-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def _move(names: Iterable[str], source: Path, target: Path) -> None:
    for name in names:
        (target / name).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        (source / name).replace(target / name)
