"""One move as it is written: 炮二平五, C2.5 or H2-E2."""

import re

from kinghall.games.xiangqi.board import PIECES, POINTS, Move, reach, read_move
from kinghall.games.xiangqi.notation import Description, describe
from kinghall.games.xiangqi.position import Position

_PIECES = {
    "K": "帅帥将將",
    "A": "仕士",
    "B": "相象E",
    "N": "马馬傌㐷H",
    "R": "车車俥伡",
    "C": "炮砲包",
    "P": "兵卒",
}
_KINDS = {name: kind for kind, names in _PIECES.items() for name in kind + names}
_NUMERALS = "一二三四五六七八九"
_PLAINLY = str.maketrans(_NUMERALS + "進後", "123456789进后")
_WAYS = {"+": "进", "-": "退", ".": "平", "=": "平"}

_PIECE, _NUMBER, _ORDER = f"[{''.join(_KINDS)}]", f"[1-9{_NUMERALS}]", "[前中后後+=.-]"
_ICCS = "[a-i][0-9] ?[-x]? ?[a-i][0-9]"
_WHO = (
    f"{_PIECE} ?(?:{_NUMBER}|{_ORDER})|[前中后後]{_PIECE}{_NUMBER}|(?:[前中后後+-]|{_NUMBER}) ?{_PIECE}"
    f"|[前中后後{_NUMERALS}]{_NUMBER}"
)
PATTERN = f"(?:{_ICCS}|(?:{_WHO}) ?[进進退平+.=-] ?{_NUMBER})(?![0-9a-z])"
# The next move's number may follow with no space, as in 炮二平五 马8进72.马二进三.
PATTERN_BEFORE_NUMBER = f"(?:{_WHO})[进進退平]{_NUMBER}"


def meant_by(written: str, now: Position) -> list[Move]:
    """The legal moves that it could be."""
    plain = written.replace(" ", "").translate(_PLAINLY).upper()
    if re.fullmatch(_ICCS, plain.lower()):
        move = read_move((plain[:2] + plain[-2:]).lower())
        return [move] if move and now.allows(move) else []
    who, way, how_far = plain[:-2], _WAYS.get(plain[-2], plain[-2]), int(plain[-1])
    piece = PIECES[now.turn][PIECES[0].index(next((_KINDS[one] for one in who if one in _KINDS), "P"))]
    moves = ((start, end) for start in POINTS if now.board[start] == piece for end in reach(now.board, start))
    return [
        move
        for move in moves
        if (it := describe(now.board, move))[1:3] == (way, how_far)
        and _is_named(it, who)
        and now.allows(move)
    ]


def _is_named(it: Description, who: str) -> bool:
    """A digit that comes first counts from the front, and any other is a file."""
    from_front = {"前": 0, "+": 0, "中": 1, "=": 1, ".": 1, "后": it.fellows - 1, "-": it.fellows - 1}
    if who[0].isdigit():
        from_front[who[0]] = int(who[0]) - 1
    for at, mark in enumerate(who):
        if mark.isdigit() and at:
            if int(mark) != it.file:
                return False
        elif mark in from_front and (it.fellows < 2 or from_front[mark] != it.place):
            return False
    return True
