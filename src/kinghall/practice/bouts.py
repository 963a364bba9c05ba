"""The one bout that each player may have, and the finished hands that one can be dealt from."""

from typing import Any

import msgspec
from sqlalchemy import Connection, select

from kinghall.games.registry import GAMES
from kinghall.games.rules import Seat
from kinghall.history import replays
from kinghall.practice.sparring import Bout
from kinghall.store.database import put_row
from kinghall.store.schema import bouts
from kinghall.world import DeniedError


def load(connection: Connection, player_id: str) -> Bout:
    if (kept := connection.scalar(select(bouts.c.bout).filter_by(player_id=player_id))) is None:
        raise DeniedError("no_bout")
    return msgspec.json.decode(kept, type=Bout)


def keep(connection: Connection, player_id: str, bout: Bout) -> None:
    put_row(connection, bouts, player_id=player_id, bout=msgspec.json.encode(bout).decode())


def deal_of(connection: Connection, player_id: str, hand_id: str, now_ms: int) -> tuple[dict[str, Any], Seat]:
    """重打这局. A sealed deal would give away cards that were never shown."""
    hand, seat = replays.own_hand(connection, player_id, hand_id, now_ms)
    if GAMES[hand.game].sealed:
        raise DeniedError("no_such_hand")
    record: dict[str, Any] = msgspec.json.decode(hand.record)
    return {name: value for name, value in record.items() if name not in ("base", "stacks")} | {
        "actions": []
    }, seat
