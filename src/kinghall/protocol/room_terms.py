"""Checks the game and options that someone has chosen, for a room, a saved table or a competition."""

from typing import Any

import msgspec
from msgspec.structs import replace

from kinghall.games.registry import GAMES
from kinghall.protocol.match_requests import OpenRoom
from kinghall.world import DeniedError

SHORTEST_TURN_SECONDS = 5


def checked_rules(game_id: str, rules: dict[str, Any], seats: int, *, is_limited: bool) -> dict[str, Any]:
    """With every option spelled out. Something must end the match: a limit, or the game itself."""
    game = GAMES.get(game_id)
    if game is None or seats not in game.seat_counts:
        raise DeniedError("malformed")
    try:
        whole: dict[str, Any] = msgspec.to_builtins(msgspec.convert(rules, game.options_type))
    except msgspec.ValidationError:
        raise DeniedError("malformed") from None
    if not is_limited and not whole.get(game.ends_itself or ""):
        raise DeniedError("malformed")
    return whole


def checked(room: OpenRoom) -> OpenRoom:
    if 0 < (room.turn_seconds or 0) < SHORTEST_TURN_SECONDS:
        raise DeniedError("malformed")
    is_limited = bool(room.hands or room.minutes)
    return replace(room, rules=checked_rules(room.game, room.rules, room.seats, is_limited=is_limited))
