"""Values that a hall chooses once and keeps."""

from sqlalchemy import Connection, select

from kinghall.store.database import insert_new
from kinghall.store.schema import facts


def establish(connection: Connection, name: str, proposal: str) -> str:
    insert_new(connection, facts, name=name, value=proposal)
    value: str = connection.execute(select(facts.c.value).filter_by(name=name)).scalar_one()
    return value
