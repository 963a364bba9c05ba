"""Chinese notation: 炮二平五, 马8进7."""

from typing import NamedTuple

from kinghall.games.xiangqi.board import (
    FILES,
    PIECES,
    POINTS,
    RED,
    Board,
    Move,
    after,
    in_check,
    side_of,
    spell,
)
from kinghall.games.xiangqi.view import Ply

_NAMES = dict(zip("".join(PIECES), "帅仕相马车炮兵将士象马车炮卒", strict=True))
_NUMERALS = ("一二三四五六七八九", "123456789")
_ORDERS = {2: "前后", 3: "前中后", 4: "一二三四", 5: "一二三四五"}


class Description(NamedTuple):
    """A move as its own side sees it, with files and distances from 1."""

    file: int
    way: str
    how_far: int  # or to which file
    place: int  # among its fellows on the file, from 0 at the front
    fellows: int  # on the file, itself included
    has_another_tandem: bool


def describe(board: Board, move: Move) -> Description:
    piece = board[move[0]]

    def seen(point: int) -> tuple[int, int]:
        """The rank from the side's own edge, and the file from its right."""
        rank, file = divmod(point if side_of(piece) == RED else POINTS[-1] - point, FILES)
        return rank, FILES - file

    (rank, file), (to_rank, to_file) = map(seen, move)
    fellows = sorted((seen(point) for point in POINTS if board[point] == piece), reverse=True)
    files = [its_file for _, its_file in fellows]
    return Description(
        file=file,
        way="平" if to_rank == rank else "进" if to_rank > rank else "退",
        how_far=abs(to_rank - rank) if to_file == file else to_file,
        place=[one for one in fellows if one[1] == file].index((rank, file)),
        fellows=files.count(file),
        has_another_tandem=any(files.count(other) > 1 for other in files if other != file),
    )


def name_of(board: Board, move: Move) -> str:
    piece, it = board[move[0]], describe(board, move)
    file, how_far = (_NUMERALS[side_of(piece)][number - 1] for number in (it.file, it.how_far))
    # Of two advisors or elephants on a file, only one can advance and only the other retreat.
    if it.fellows == 1 or piece in "ABab":
        return _NAMES[piece] + file + it.way + how_far
    return (
        _ORDERS[it.fellows][it.place] + (file if it.has_another_tandem else _NAMES[piece]) + it.way + how_far
    )


def ply_of(board: Board, move: Move) -> Ply:
    return Ply(spell(move), name_of(board, move), in_check(after(board, move), 1 - side_of(board[move[0]])))
