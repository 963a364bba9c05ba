"""Letters that wait for a player."""

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.config.rewards import Prize
from kinghall.store.database import insert_new
from kinghall.store.schema import mail


class Content(Struct, frozen=True, kw_only=True):
    title: str
    title_en: str
    body: str = ""
    body_en: str = ""
    prize: Prize
    place: int | None = None  # in the race of that title; the page words the letter
    paid: int = 0  # a tournament's gold, which is in the purse already


def send(connection: Connection, player_id: str, mail_id: str, content: Content, at_ms: int) -> None:
    """Once for each id."""
    encoded = msgspec.json.encode(content).decode()
    insert_new(connection, mail, player_id=player_id, id=mail_id, sent_ms=at_ms, content=encoded)


def received(connection: Connection, player_id: str) -> list[tuple[str, int, Content]]:
    rows = connection.execute(select(mail).filter_by(player_id=player_id).order_by(mail.c.sent_ms.desc()))
    return [(row.id, row.sent_ms, msgspec.json.decode(row.content, type=Content)) for row in rows]
