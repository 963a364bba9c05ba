"""Deleting a player, at their own wish or by pruning."""

from sqlalchemy import Connection

from kinghall.anticheat import flags
from kinghall.clubs import founding
from kinghall.competitions import entering
from kinghall.players import erasure


def delete_player(connection: Connection, player_id: str, now_ms: int) -> None:
    """Raises `DeniedError` while they are in a hand or a match."""
    entering.forget(connection, player_id)
    founding.forget(connection, player_id)
    erasure.erase(connection, player_id, now_ms)
    flags.forget(connection, player_id)
