"""Writes the opening book: in each position, the moves that the engine finds nearly as good as its best."""

import json
from collections.abc import Iterator

from kinghall.games.xiangqi import engine
from kinghall.games.xiangqi.board import Move, legal_moves, spell
from kinghall.games.xiangqi.bot import BOOK
from kinghall.games.xiangqi.position import OPENING, Position, read_fen

WIDTHS = (8, 4, 3, 2)  # the most moves kept, at each ply
MARGIN = 20  # a fifth of a soldier
NODES = 150_000


def good_moves(now: Position, most: int) -> list[Move]:
    left, scores = legal_moves(now.board, now.turn), dict[Move, int]()
    while len(scores) < most:
        found = engine.analyse(now, NODES, left)
        if found.score < max(scores.values(), default=found.score) - MARGIN:
            break
        scores[found.line[0]] = found.score
        left.remove(found.line[0])
    return list(scores)


def entries(now: Position, played: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    moves = good_moves(now, WIDTHS[len(played)])
    yield " ".join(played), list(map(spell, moves))
    for move in moves if len(played) + 1 < len(WIDTHS) else ():
        yield from entries(now.after(move), (*played, spell(move)))


if __name__ == "__main__":
    BOOK.write_text(json.dumps(dict(entries(read_fen(OPENING), ()))).replace("], ", "],\n ") + "\n")
