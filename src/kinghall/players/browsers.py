"""The browsers that a player has used, each known by the hash of a cookie that outlives its guests."""

from sqlalchemy import Connection, bindparam, select

from kinghall.store.database import put_row
from kinghall.store.schema import browsers
from kinghall.store.statement import Statement

REMEMBERED = 8

_THEIRS = browsers.c.player_id == bindparam("player")
_LATEST = select(browsers.c.mark).where(_THEIRS).order_by(browsers.c.seen_ms.desc()).limit(REMEMBERED)
_FORGET_STALE = Statement(browsers.delete().where(_THEIRS, browsers.c.mark.not_in(_LATEST)))


def note(connection: Connection, player_id: str, mark: str, now_ms: int) -> None:
    put_row(connection, browsers, player_id=player_id, mark=mark, seen_ms=now_ms)
    _FORGET_STALE.run(connection, player=player_id)


def has_used(connection: Connection, player_id: str, mark: str) -> bool:
    return connection.scalar(select(browsers.c.seen_ms).filter_by(player_id=player_id, mark=mark)) is not None


def latest(connection: Connection, player_id: str) -> str | None:
    mark: str | None = connection.scalar(_LATEST.limit(1), {"player": player_id})
    return mark
