"""XQF, the files of 象棋演播室: a header of 1,024 bytes, and then the moves, depth first.

From version 11 on, bytes are shifted by keys that the header gives.
"""

from collections.abc import Callable
from io import BytesIO
from itertools import cycle
from typing import NamedTuple, Self

from kinghall.games.practice import Fault, FileError, Imported
from kinghall.games.xiangqi.board import BLACK, EMPTY, FILES, POINTS, RED, spell
from kinghall.games.xiangqi.importing.tree import ROOT, Tree
from kinghall.games.xiangqi.position import Position, read_fen

HEADER_BYTES = 1024

_MEN = "RNBAKABNRCCPPPPP" + "rnbakabnrccppppp"
_PAD = b"[(C) Copyright Mr. Dong Shiwei.]"
_OUTCOMES = {1: "1-0", 2: "0-1", 3: "1/2-1/2"}
_TITLE, _EVENT, _DATE, _RED, _BLACK = (80, 63), (208, 63), (272, 15), (304, 15), (320, 15)


class _Keys(NamedTuple):
    men: int = 0
    start: int = 0
    end: int = 0
    comment: int = 0
    pad: bytes = b"\0"

    @classmethod
    def of(cls, header: bytes) -> Self:
        mask, ors, seeds = header[3], header[8:12], header[12:16]
        shifts = [seeds[1]]
        for seed in seeds[1:]:
            shifts.append(shifts[-1] * (54 * seed * seed + 221) % 256)
        masks = [seed & mask | bits for seed, bits in zip(seeds, ors, strict=True)]
        pad = bytes(byte & bits for byte, bits in zip(_PAD, cycle(masks)))
        return cls(shifts[1], shifts[2], shifts[3], (seeds[0] * 256 + seeds[1]) % 32_000 + 767, pad)


class _Step(NamedTuple):
    start: int
    end: int
    has_answer: bool
    has_alternative: bool
    comment: str


def is_xqf(data: bytes) -> bool:
    return data[:2] == b"XQ" and b"\0" in data[:HEADER_BYTES]


def game(data: bytes) -> tuple[str, Callable[[], Imported]]:
    return _text(data, *_TITLE), lambda: _read(data)


def _read(data: bytes) -> Imported:
    if len(data) < HEADER_BYTES:
        raise FileError("the file is cut short", Fault("damaged"))
    is_old = data[2] <= 10
    keys = _Keys() if is_old else _Keys.of(data)
    body = BytesIO(bytes((byte - pad) % 256 for byte, pad in zip(data[HEADER_BYTES:], cycle(keys.pad))))
    board, root = _board(data, keys), _step(body, keys, is_old=is_old)
    step = _step(body, keys, is_old=is_old) if root.has_answer else None
    turn = BLACK if step and board[step.start].islower() else RED
    tree, parents = Tree(read_fen(Position(board, turn, 0, 1).fen())), [ROOT]
    tree.comment(ROOT, root.comment)
    while step:
        parent, move = parents.pop(), (step.start, step.end)
        if not tree.positions[parent].allows(move):
            raise tree.fault(parent, spell(move), "illegal")
        tree.comment(at := tree.add(parent, move), step.comment)
        parents += [parent] * step.has_alternative + [at] * step.has_answer
        step = _step(body, keys, is_old=is_old) if parents else None
    names = [_text(data, *_RED), _text(data, *_BLACK)]
    about = {"title": _text(data, *_TITLE), "event": _text(data, *_EVENT), "date": _text(data, *_DATE)}
    return tree.imported({**about, "names": any(names) and names, "outcome": _OUTCOMES.get(data[51])})


def _board(data: bytes, keys: _Keys) -> str:
    board, turned = [EMPTY] * len(POINTS), keys.men + 1 if data[2] >= 12 else 0
    for at, byte in enumerate(data[16:48]):
        if (place := (byte - keys.men) % 256) < len(POINTS):
            board[_point(place)] = _MEN[(at + turned) % len(_MEN)]
    return "".join(board)


def _step(body: BytesIO, keys: _Keys, *, is_old: bool) -> _Step:
    def take(count: int) -> bytes:
        if count < 0 or len(taken := body.read(count)) < count:
            raise FileError("the file is cut short, or damaged", Fault("damaged"))
        return taken

    start, end, flags, _ = take(4)
    length = int.from_bytes(take(4), "little") - keys.comment if is_old or flags & 0x20 else 0
    answer, alternative = (0xF0, 0x0F) if is_old else (0x80, 0x40)
    start, end = (
        _point((byte - shift) % 256) for byte, shift in ((start, 24 + keys.start), (end, 32 + keys.end))
    )
    comment = take(length).decode("gb18030", errors="replace")
    return _Step(start, end, bool(flags & answer), bool(flags & alternative), comment)


def _point(place: int) -> int:
    """Ten times the file, and the rank."""
    file, rank = divmod(place, 10)
    return rank * FILES + file if file < FILES else 0


def _text(data: bytes, at: int, most: int) -> str:
    length = min(most, int.from_bytes(data[at : at + 1], "little"))
    return data[at + 1 : at + 1 + length].decode("gb18030", errors="ignore").strip("\0 ")
