"""Every order that an organiser has given. A change and its line are written in one transaction."""

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.store.schema.clubs import competition_log

SHOWN = 300


class OrderLine(Struct, frozen=True, kw_only=True):
    at_ms: int
    by: str | None  # a club's admin, or None for the host
    order: str
    reason: str
    details: dict[str, int | list[int]]


def note(connection: Connection, competition_id: str, key: str, number: int, line: OrderLine) -> None:
    row = {"competition_id": competition_id, "key": key, "number": number}
    connection.execute(competition_log.insert().values(body=msgspec.json.encode(line).decode(), **row))


def has(connection: Connection, competition_id: str, key: str) -> bool:
    query = select(competition_log.c.number).filter_by(competition_id=competition_id, key=key)
    return connection.scalar(query) is not None


def latest(connection: Connection, competition_id: str) -> list[OrderLine]:
    query = select(competition_log.c.body).filter_by(competition_id=competition_id)
    bodies = connection.scalars(query.order_by(competition_log.c.number.desc()).limit(SHOWN))
    return [msgspec.json.decode(body, type=OrderLine) for body in bodies]
