"""Finished hands as public records."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

import msgspec
from sqlalchemy import Connection

from kinghall.players import guests
from kinghall.store import history
from kinghall.store.history import FinishedHand


def exported(connection: Connection) -> Iterator[dict[str, Any]]:
    """Every finished hand as a public record, oldest first."""

    @lru_cache(maxsize=10_000)
    def name(player_id: str) -> str:
        return guests.find(connection, player_id).persona.name

    return (public(hand, name) for hand in history.every_hand(connection) if hand.ending != "aborted")


def public(hand: FinishedHand, name: Callable[[str], str]) -> dict[str, Any]:
    return {
        "id": hand.id,
        "time": datetime.fromtimestamp(hand.ended_ms // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "names": [name(seat.player_id) if seat.player_id else seat.bot_name for seat in hand.seats],
        "bots": [seat.player_id is None for seat in hand.seats],
        **({"match": hand.match} if hand.match else {"arena": hand.arena, "fee": hand.fee}),
        **msgspec.json.decode(hand.record),
    }
