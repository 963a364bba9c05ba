"""Gomoku in the public record. Every game starts from the empty board."""

from kinghall.games.boardgame import arbiter
from kinghall.games.boardgame.hand import SEATS
from kinghall.games.spec import Layout, RecordCodec

REASONS = arbiter.REASONS | {
    "malformed": (
        "an action is `move h8` (a1 to o15), `take black`, `take white`, "
        "resign, draw, undo, allow, decline or timeout"
    ),
    "occupied": "that point has a stone",
    "overline": "black may not make six or more in a row",
    "double_four": "black may not make two fours at once",
    "double_three": "black may not make two threes at once",
    "must_choose": "after Swap2's five stones, seat 0 takes a colour",
    "no_choice": "a colour is taken only after Swap2's third or fifth stone",
    "nothing_to_undo": "the side has placed no stone since the colours were settled",
}

CODEC = RecordCodec(lambda _fields: Layout(SEATS, ()), lambda _setup: {}, REASONS)
