"""How a seat can give a game of Gomoku away. It looks for rows, and searches nothing."""

from kinghall.games.favours import Chance, Favour
from kinghall.games.gomoku.board import BLACK, LINES, POINT_NAMED, WHITE, Board, with_stone
from kinghall.games.gomoku.hand import Hand
from kinghall.games.rules import Seat

GIVES_UP = Favour("gives_up", 0.06)  # resigns under no threat
SPARES = Favour("spares", 0.05)  # does not make its five
WASTES_THREE = Favour("wastes_three", 0.12)  # has an open three, and makes no four
LETS_FOUR = Favour("lets_four", 0.1)  # leaves the rival a five to make
LETS_THREE = Favour("lets_three", 0.3)  # leaves the rival an open three, and makes no four of its own

FIVE = ("sssss",)  # `s` is a stone of the colour in question
FOURS = (".ssss", "s.sss", "ss.ss", "sss.s", "ssss.")
THREES = (".sss..", "..sss.", ".s.ss.", ".ss.s.")


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    rivals, point = (1 - seat,), POINT_NAMED.get(action.removeprefix("move "))
    if point is not None and all(hand.placer(ply) != seat for ply in range(len(hand.stones))):
        return [Chance(GIVES_UP, rivals, False)]  # every game is a chance, counted at its start
    own, theirs = (BLACK, WHITE) if seat == hand.black else (WHITE, BLACK)
    now = _lines(hand.board)
    if action in ("resign", "timeout"):
        return [] if _has(now, theirs, FOURS + THREES) else [Chance(GIVES_UP, rivals, True)]
    if (
        point is None or hand.black is None or hand.forbidden
    ):  # under Renju, the one good point may be forbidden
        return []
    later = _lines(with_stone(hand.board, point, own))
    if _has(now, own, FOURS):
        return [Chance(SPARES, rivals, not _has(later, own, FIVE))]
    if _has(now, theirs, FOURS):
        is_lost = _has(now, theirs, (".ssss.",))
        return [] if is_lost else [Chance(LETS_FOUR, rivals, _has(later, theirs, FOURS))]
    if _has(now, own, THREES):
        return [Chance(WASTES_THREE, rivals, not _has(later, own, FOURS))]
    if _has(now, theirs, THREES):
        return [Chance(LETS_THREE, rivals, _has(later, theirs, THREES) and not _has(later, own, FOURS))]
    return []


def _lines(board: Board) -> str:
    return " ".join([board[line] for line in LINES])


def _has(lines: str, colour: str, rows: tuple[str, ...]) -> bool:
    return any(row.replace("s", colour) in lines for row in rows)
