"""Every change that the host makes. A change and its line are written in one transaction."""

from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Row, select

from kinghall.store.schema.conduct import host_log

PAGE_CHANGES = 50


class Change(Struct, frozen=True, kw_only=True):
    """It holds players' ids and never their names, so deleting a player need not touch it."""

    id: str
    at_ms: int
    action: str
    reason: str
    player_ids: tuple[str, ...] = ()
    details: dict[str, int | str] = {}
    undoes: str | None = None  # the id of an earlier change, whose action this one has too
    request: str = ""  # a digest, which tells a repeat from a correction


class LogLine(Struct, frozen=True):
    number: int
    change: Change
    undone: bool


_UNDOING = host_log.alias()
_LINES = select(host_log, _UNDOING.c.id.label("undone_by")).outerjoin(
    _UNDOING, _UNDOING.c.undoes == host_log.c.id
)


def note(connection: Connection, change: Change) -> None:
    body = msgspec.json.encode(change).decode()
    connection.execute(host_log.insert().values(id=change.id, undoes=change.undoes, body=body))


def find(connection: Connection, change_id: str) -> LogLine | None:
    row = connection.execute(_LINES.where(host_log.c.id == change_id)).first()
    return None if row is None else _line(row)


def page(connection: Connection, before: int | None) -> tuple[list[LogLine], bool]:
    """The newest first, and whether there are older ones."""
    query = _LINES if before is None else _LINES.where(host_log.c.number < before)
    rows = connection.execute(query.order_by(host_log.c.number.desc()).limit(PAGE_CHANGES + 1)).all()
    return [_line(row) for row in rows[:PAGE_CHANGES]], len(rows) > PAGE_CHANGES


def _line(row: Row[*tuple[Any, ...]]) -> LogLine:
    return LogLine(row.number, msgspec.json.decode(row.body, type=Change), row.undone_by is not None)
