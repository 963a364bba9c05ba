"""The first name that a player chooses, which is free. Later ones take a card from the shop."""

from sqlalchemy import Connection, select

from kinghall.players import names
from kinghall.store.database import put_row
from kinghall.store.schema import players, progress
from kinghall.world import DeniedError

_MARK = "named"


def has_chosen(connection: Connection, player_id: str) -> bool:
    marks = progress.c.name.in_((_MARK, "used rename"))
    return connection.scalar(select(progress.c.value).filter_by(player_id=player_id).where(marks)) is not None


def choose_first(connection: Connection, player_id: str, typed: str) -> str:
    """Asking again for the same name is no error."""
    if (name := names.clean(typed)) is None:
        raise DeniedError("bad_name", longest=names.LONGEST)
    if has_chosen(connection, player_id):
        if connection.scalar(select(players.c.name).filter_by(id=player_id)) != name:
            raise DeniedError("named_already")
    else:
        connection.execute(players.update().filter_by(id=player_id).values(name=name))
        put_row(connection, progress, player_id=player_id, name=_MARK, value=1)
    return name
