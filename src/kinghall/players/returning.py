"""找回码: a code that signs a player in by itself, on any device and at any address of the hall."""

from sqlalchemy import Connection, select

from kinghall.players import accounts
from kinghall.store.database import insert_new
from kinghall.store.schema import entries, return_codes

MOST_CODES = 8  # of a guest's own, so that asking for another does not spoil the one that they wrote down
FROM_THE_HOST_MS = 7 * 86_400_000


def add(
    connection: Connection, player_id: str, code_hash: str, now_ms: int, expires_ms: int | None = None
) -> None:
    row = {"player_id": player_id, "made_ms": now_ms, "expires_ms": expires_ms}
    insert_new(connection, return_codes, code_hash=code_hash, **row)
    key = return_codes.c.code_hash
    older = select(key).filter_by(player_id=player_id).where(key != code_hash)
    stale = connection.scalars(older.order_by(return_codes.c.made_ms.desc()).offset(MOST_CODES - 1)).all()
    connection.execute(return_codes.delete().where(key.in_(stale)))


def holder(connection: Connection, code_hash: str, now_ms: int) -> str | None:
    valid = return_codes.c.expires_ms.is_(None) | (return_codes.c.expires_ms > now_ms)
    player_id: str | None = connection.scalar(
        select(return_codes.c.player_id).filter_by(code_hash=code_hash).where(valid)
    )
    return player_id


def has_own(connection: Connection, player_id: str) -> bool:
    own = select(return_codes.c.made_ms).filter_by(player_id=player_id, expires_ms=None)
    return connection.scalar(own.limit(1)) is not None


def is_at_risk(connection: Connection, player_id: str) -> bool:
    """They have played or claimed something, and only a cookie leads back to it."""
    second = select(entries.c.id).filter_by(player_id=player_id).offset(1).limit(1)
    return (
        connection.scalar(second) is not None
        and accounts.of(connection, player_id) is None
        and not has_own(connection, player_id)
    )


def revoke(connection: Connection, player_id: str, made_ms: int | None = None) -> None:
    """All of the player's codes, or the one made at that moment."""
    theirs = return_codes.delete().filter_by(player_id=player_id)
    connection.execute(theirs if made_ms is None else theirs.filter_by(made_ms=made_ms))
