"""Mates in three, generated and proved by the rules alone, without the kernel."""

from contextlib import suppress

from kinghall.games.rules import MalformedError
from kinghall.games.xiangqi.board import POINT_NAMES, after, in_check, legal_moves
from kinghall.games.xiangqi.position import read_fen
from tests.games.xiangqi.hands import placed


def is_doomed(board, side, moves_left, by_checks=False):
    """The side is to move, and is mated or stalemated within so many more moves of its rival's."""
    return all(
        can_mate(after(board, move), 1 - side, moves_left, by_checks) for move in legal_moves(board, side)
    )


def can_mate(board, side, moves, by_checks=False):
    if moves == 0:
        return False
    boards = [after(board, move) for move in legal_moves(board, side)]
    checks = [one for one in boards if in_check(one, 1 - side)]
    quiet = [] if by_checks else [one for one in boards if one not in checks]
    return any(is_doomed(one, 1 - side, moves - 1, by_checks) for one in checks + quiet)


def mates_in_three(random, by_checks):
    """Red mates in three and no sooner. Without end. Mates by checks alone are far quicker to find."""
    while True:
        attackers = [kind + random.choice(POINT_NAMES[45:]) for kind in random.sample("RRNNCCPP", 3)]
        guards = random.sample(["ad9", "ae8", "af9", "be7", "bc9", "nc7", "ch5", "ra2", "pc4"], 3)
        generals = ["K" + random.choice(["d0", "e0", "f0"]), "k" + random.choice(["e9", "d9", "f8"])]
        with suppress(MalformedError):
            position = read_fen(placed(" ".join([*attackers, *guards, *generals])))
            board = position.board
            if (
                not can_mate(board, 0, 2, True)
                and can_mate(board, 0, 3, by_checks)
                and not can_mate(board, 0, 2)
            ):
                yield position
