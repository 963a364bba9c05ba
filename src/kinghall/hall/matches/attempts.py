"""How often a player has entered a contest today."""

from sqlalchemy import Connection, select

from kinghall.store.database import add_to
from kinghall.store.schema import attempts


def made(connection: Connection, player_id: str, name: str, day: str) -> int:
    return connection.scalar(select(attempts.c.value).filter_by(player_id=player_id, name=name, day=day)) or 0


def count(connection: Connection, player_id: str, name: str, day: str) -> None:
    connection.execute(
        attempts.delete().filter_by(player_id=player_id, name=name).where(attempts.c.day < day)
    )
    add_to(connection, attempts, "value", 1, player_id=player_id, name=name, day=day)
