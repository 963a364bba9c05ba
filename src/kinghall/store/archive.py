"""A backup: one zip file with a hall's database and the secrets that cannot be made again."""

import os
import shutil
import sqlite3
import sys
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path

from kinghall.language import say
from kinghall.world import HostError

DATABASE_NAME = "hall.sqlite3"
SECRET_NAME = "admin-secret.txt"
NAMES = (
    DATABASE_NAME,
    SECRET_NAME,
    "android/signing-key.p12",
    "android/signing-key.password",
    "android/kinghall.apk",
)


def pack(folder: Path, file: Path) -> None:
    """The file appears whole or not at all. A running hall is not held up."""
    if file.exists():
        raise HostError("{file} exists already. Choose a new file's name.", file=file)
    try:
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=file.parent) as scratch:
            copy, packed = Path(scratch) / DATABASE_NAME, Path(scratch) / "packed"
            with (
                closing(_read_only(folder / DATABASE_NAME)) as live,
                closing(sqlite3.connect(copy)) as still,
            ):
                live.backup(still)  # in one step, and so of one moment
            _check(copy)
            packed.touch(0o600)
            with zipfile.ZipFile(
                packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive:
                archive.write(copy, DATABASE_NAME)
                for name in NAMES[1:]:
                    # `is_file` may take a file that cannot be reached for one that is not there.
                    with suppress(FileNotFoundError):
                        archive.write(folder / name, name)
            _flush(packed)
            packed.replace(file)
            _flush(file.parent)
    except (OSError, sqlite3.Error) as error:
        cause = _cause(error)
        if isinstance(error, PermissionError) and error.filename in (str(folder / name) for name in NAMES):
            cause = say(
                "{file} belongs to another user. Give the folder to one user with chown -R",
                file=error.filename,
            )
        raise HostError(
            "Cannot back {folder} up to {file}: {cause}.", folder=folder, file=file, cause=cause
        ) from None


def unpack(file: Path, folder: Path) -> None:
    """Into an empty folder. Only the known names are taken, whatever else the file holds."""
    try:
        with zipfile.ZipFile(file) as archive:
            if DATABASE_NAME not in archive.namelist():
                raise zipfile.BadZipFile(say("it holds no hall"))
            names = set(NAMES).intersection(archive.namelist())
            if sum(archive.getinfo(name).file_size for name in names) > shutil.disk_usage(folder).free:
                raise OSError(say("there is not enough room on the disk"))
            for name in names:
                (path := folder / name).parent.mkdir(mode=0o700, exist_ok=True)
                path.touch(0o600)
                with archive.open(name) as packed, path.open("wb") as plain:
                    shutil.copyfileobj(packed, plain)
                _flush(path)
        _check(folder / DATABASE_NAME)
    except (
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
        zipfile.BadZipFile,
        zlib.error,
        sqlite3.Error,
    ) as error:
        raise HostError(
            "Cannot restore from {file}: {cause}. Nothing was changed.", file=file, cause=_cause(error)
        ) from None


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _check(path: Path) -> None:
    with closing(sqlite3.connect(path)) as database:
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError(say("the database is damaged"))
        database.execute("SELECT version_num FROM alembic_version")


def _flush(path: Path) -> None:
    if os.name == "posix" or path.is_file():  # Windows cannot open a folder
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            if sys.platform == "darwin":  # where fsync stops at the drive's cache
                import fcntl

                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            else:
                os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
