"""Whether the seat has a stone to take back, for the client's tests."""

from kinghall.games.gomoku.rules import ARBITER


def position(hand, seat, refused, random):
    return {"can_undo": ARBITER.can_undo(hand, seat)}
