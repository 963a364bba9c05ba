"""What a player has done today, such as entering a contest. Earlier days are dropped."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, bindparam, select

from kinghall.store.rows import Rows
from kinghall.store.schema import attempts
from kinghall.store.statement import Statement, among

_THEIRS = among(attempts.c.player_id, "players"), attempts.c.name == bindparam("of")
_COUNTS = Statement(
    select(attempts.c.player_id, attempts.c.value).where(*_THEIRS, attempts.c.day == bindparam("on"))
)
_DROP_EARLIER = Statement(attempts.delete().where(*_THEIRS, attempts.c.day < bindparam("on")))
_ADD = Rows(attempts, ("player_id", "name", "day", "value"), on_conflict="add")


def of(connection: Connection, player_id: str, name: str, day: str) -> int:
    return of_each(connection, [player_id], name, day).get(player_id, 0)


def of_each(connection: Connection, player_ids: Sequence[str], name: str, day: str) -> dict[str, int]:
    return dict(_COUNTS.rows(connection, players=player_ids, of=name, on=day))


def add(connection: Connection, amounts: Mapping[str, int], name: str, day: str) -> None:
    _DROP_EARLIER.run(connection, players=list(amounts), of=name, on=day)
    _ADD.write(connection, [(player_id, name, day, amounts[player_id]) for player_id in sorted(amounts)])
