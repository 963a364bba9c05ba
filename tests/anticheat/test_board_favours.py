"""What counts as giving a game away on a board."""

from random import Random

import pytest

from kinghall.games.registry import GAMES


def done(game_id, moves, action):
    """Each favour that the seat on turn could do, and whether the action does it."""
    game = GAMES[game_id]
    state = game.rules.start(game.deal_at_random(game.options_type(), 2, Random(0)))
    for ply, move in enumerate(moves.split()):
        state = game.rules.apply(state, ply % 2, f"move {move}").state
    seat = len(moves.split()) % 2
    action = game.rules.apply(state, seat, action).action
    return {chance.favour.name: chance.taken for chance in game.chances(state, seat, action)}


@pytest.mark.parametrize(
    ("moves", "action", "expected"),
    [
        ("", "move h2e2", {"gives_up": False}),
        ("h2e2 h9g7", "resign", {"gives_up": True}),
        ("h2e2 h9g7", "draw", {}),
        ("h2e2 h9g7", "move b2b6", {}),
        ("h2e2 h9g7", "move e2e6", {"hangs": True}),
        ("h2e2 h9g7 e2e6", "move g7e6", {"spares": False}),
        ("h2e2 h9g7 b2b4 a6a5 b4a4", "move i6i5", {"spares": True}),
        ("h2e2 h9g7 e2e6 g7e6", "resign", {}),
    ],
)
def test_xiangqi(moves, action, expected):
    assert done("xiangqi", moves, action) == expected


@pytest.mark.parametrize(
    ("moves", "action", "expected"),
    [
        ("h8", "move a1", {"gives_up": False}),
        ("h8 a1 i8", "resign", {"gives_up": True}),
        ("h8 a1 i8 a3 j8", "resign", {}),
        ("h8 a1 i8 a3 j8", "move g8", {"lets_three": False}),
        ("h8 a1 i8 a3 j8", "move o1", {"lets_three": True}),
        ("h8 a1 i8 a3 j8 o1", "move k8", {"wastes_three": False}),
        ("h8 a1 i8 a3 j8 o1", "move o15", {"wastes_three": True}),
        ("h8 a1 i8 a3 j8 g8 k8", "move l8", {"lets_four": False}),
        ("h8 a1 i8 a3 j8 g8 k8", "move o1", {"lets_four": True}),
        ("h8 a1 i8 a3 j8 o1 k8", "move o3", {}),  # an open four cannot be stopped
        ("h8 a1 i8 a3 j8 g8 k8 o1", "move l8", {"spares": False}),
        ("h8 a1 i8 a3 j8 g8 k8 o1", "move o15", {"spares": True}),
    ],
)
def test_gomoku(moves, action, expected):
    assert done("gomoku", moves, action) == expected
