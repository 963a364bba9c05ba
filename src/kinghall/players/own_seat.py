"""Finding a player's seat in one finished hand."""

from sqlalchemy import ColumnElement

from kinghall.store.schema import hand_seats


def in_hand(hand_id: str, player_id: str) -> ColumnElement[bool]:
    """An expression for the player, or SQLite would walk every hand that they have ever played."""
    return (hand_seats.c.hand_id == hand_id) & (hand_seats.c.player_id + "" == player_id)
