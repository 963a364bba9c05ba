"""Which of the database's errors pass by themselves."""

from typing import Literal, TypeAlias

from sqlalchemy.exc import DBAPIError, OperationalError

# A "clash" is with another node's transaction, and is over at once.
Trouble: TypeAlias = Literal["full", "locked", "unreachable", "read-only", "clash"]

READ_ONLY = "25006"

_BY_CODE: dict[str, Trouble | None] = {
    "SQLITE_ERROR": None,  # SQLite files a mistaken statement under OperationalError
    "SQLITE_READONLY": None,
    "SQLITE_FULL": "full",
    "SQLITE_IOERR": "full",  # as a quota or a limit on a file's size shows itself
    "SQLITE_BUSY": "locked",
    "40001": "clash",
    "40P01": "clash",
    "55P03": "clash",
    "53100": "full",
    "54000": None,  # a value too large for an index
    "25P03": "unreachable",  # the server ended a transaction that this process was too slow in
}


def trouble_in(error: Exception) -> Trouble | None:
    """None for an error that is the job's own."""
    if not isinstance(error, DBAPIError):
        return None
    if getattr(error.orig, "sqlstate", None) == READ_ONLY:
        # Only a writer hangs up on this. A reader's job that writes is itself at fault.
        return "read-only" if error.connection_invalidated else None
    sqlite_code = "_".join(getattr(error.orig, "sqlite_errorname", "").split("_")[:2])
    passing = isinstance(error, OperationalError) or error.connection_invalidated
    return _BY_CODE.get(
        getattr(error.orig, "sqlstate", None) or sqlite_code, "unreachable" if passing else None
    )
