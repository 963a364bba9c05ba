"""Each owner's numbered entries. The key (owner, seq) is also the fence against a second writer."""

from sqlalchemy import Connection, select

from kinghall.store.database import insert_new
from kinghall.store.schema import journal


class FencedError(Exception):
    """Another writer has taken this owner over."""


def append(connection: Connection, owner: str, seq: int, body: str, at_ms: int) -> bool:
    """Write an entry. False means that this very entry was committed before."""
    if insert_new(connection, journal, owner=owner, seq=seq, at_ms=at_ms, body=body):
        return True
    if connection.scalar(select(journal.c.body).filter_by(owner=owner, seq=seq)) != body:
        raise FencedError(owner)
    return False


def read(connection: Connection, owner: str, from_seq: int) -> list[str]:
    query = select(journal.c.body).filter_by(owner=owner).where(journal.c.seq >= from_seq)
    return list(connection.scalars(query.order_by(journal.c.seq)))


def last(connection: Connection, owner: str) -> tuple[int, str]:
    query = select(journal.c.seq, journal.c.body).filter_by(owner=owner).order_by(journal.c.seq.desc())
    seq, body = connection.execute(query.limit(1)).one()
    return seq, body
