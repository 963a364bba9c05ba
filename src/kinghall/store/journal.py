"""Each actor's numbered entries. Their key, address and number, is the fence against a second writer."""

from collections.abc import Sequence
from typing import Self

from sqlalchemy import Connection, select

from kinghall.store.rows import Rows
from kinghall.store.schema import journal
from kinghall.store.store import Bulk

_APPEND = Rows(journal, on_conflict="keep")


class FencedError(Exception):
    """Another writer has taken this actor over."""


class Append(Bulk[None], frozen=True, gc=False):
    """An entry, and the job of writing it when nothing else hangs on it."""

    owner: str
    seq: int
    at_ms: int
    body: str

    @classmethod
    def do_all(cls, connection: Connection, jobs: Sequence[Self]) -> list[None]:
        if _APPEND.write(connection, _rows(jobs)) < len(jobs):
            for entry in jobs:
                _require_own(connection, entry)
        return [None] * len(jobs)


def append(connection: Connection, owner: str, seq: int, body: str, at_ms: int) -> bool:
    """Write an entry. False means that this very entry was committed before."""
    return append_all(connection, [Append(owner, seq, at_ms, body)])[0]


def append_all(connection: Connection, entries: Sequence[Append]) -> list[bool]:
    written = _APPEND.keys_written(connection, _rows(entries))
    fresh = []
    for entry in entries:
        fresh.append((entry.owner, entry.seq) in written)
        written.discard((entry.owner, entry.seq))
        if not fresh[-1]:
            _require_own(connection, entry)
    return fresh


def _rows(entries: Sequence[Append]) -> list[tuple[str, int, int, str]]:
    return [(entry.owner, entry.seq, entry.at_ms, entry.body) for entry in entries]


def _require_own(connection: Connection, entry: Append) -> None:
    if connection.scalar(select(journal.c.body).filter_by(owner=entry.owner, seq=entry.seq)) != entry.body:
        raise FencedError(entry.owner)


def read(connection: Connection, owner: str, from_seq: int) -> list[str]:
    query = select(journal.c.body).filter_by(owner=owner).where(journal.c.seq >= from_seq)
    return list(connection.scalars(query.order_by(journal.c.seq)))


def last(connection: Connection, owner: str) -> tuple[int, str]:
    query = select(journal.c.seq, journal.c.body).filter_by(owner=owner).order_by(journal.c.seq.desc())
    seq, body = connection.execute(query.limit(1)).one()
    return seq, body
