"""Single values that a hall keeps."""

from sqlalchemy import Connection, select

from kinghall.store.database import insert_new, put_row
from kinghall.store.schema import facts


def establish(connection: Connection, name: str, proposal: str) -> str:
    insert_new(connection, facts, name=name, value=proposal)
    value: str = connection.execute(select(facts.c.value).filter_by(name=name)).scalar_one()
    return value


def get(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(facts.c.value).filter_by(name=name))
    return value


def put(connection: Connection, name: str, value: str | None) -> None:
    if value is None:
        connection.execute(facts.delete().filter_by(name=name))
    else:
        put_row(connection, facts, name=name, value=value)
