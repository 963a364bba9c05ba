"""Signing a TV in: it shows a code, and the player who confirms it on a phone takes its session over."""

from typing import Literal

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select

from kinghall.players import sessions
from kinghall.store.database import insert_new
from kinghall.store.schema import pairings

LASTS_MS = 300_000


class Pairing(Struct, frozen=True):
    state: Literal["waiting", "confirmed", "expired"]
    nearby: bool = False  # the TV is on the asker's network; if not, someone may have sent them the link


def offer(connection: Connection, code: str, token_hash: str, network: str, now_ms: int) -> None:
    """A session has one code at a time."""
    outdated = (pairings.c.token_hash == token_hash) | (pairings.c.expires_ms <= now_ms)
    connection.execute(pairings.delete().where(outdated, pairings.c.code != code))
    insert_new(
        connection, pairings, code=code, token_hash=token_hash, network=network, expires_ms=now_ms + LASTS_MS
    )


def status(connection: Connection, code: str, network: str, now_ms: int) -> Pairing:
    row = connection.execute(select(pairings).filter_by(code=code).where(_is_fresh(now_ms))).first()
    if row is None:
        return Pairing("expired")
    return Pairing("confirmed" if row.player_id else "waiting", nearby=row.network == network)


def confirm(connection: Connection, code: str, player_id: str, now_ms: int) -> bool:
    """A code works for one player. False if it has expired, or someone else has used it."""
    unused = pairings.c.player_id.is_(None) | (pairings.c.player_id == player_id)
    take = pairings.update().filter_by(code=code).where(unused, _is_fresh(now_ms))
    token_hash = connection.scalar(take.values(player_id=player_id).returning(pairings.c.token_hash))
    if token_hash is not None:
        sessions.hand_over(connection, token_hash, player_id)
    return token_hash is not None


def _is_fresh(now_ms: int) -> ColumnElement[bool]:
    """Bounded on both sides, or a clock that was set back would keep a code alive."""
    return pairings.c.expires_ms.between(now_ms + 1, now_ms + 2 * LASTS_MS)
