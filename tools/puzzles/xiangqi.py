"""Has the bots play each other, and takes one proved mate from near the end of each game."""

from collections.abc import Iterator
from random import Random

from kinghall.games.xiangqi import engine
from kinghall.games.xiangqi.board import BLACK, EMPTY, RED, Board, after, in_check, legal_moves
from kinghall.games.xiangqi.bot import LADDER, search
from kinghall.games.xiangqi.mates import PUZZLES
from kinghall.games.xiangqi.position import OPENING, Position, read_fen

WANTED = {1: 50, 2: 90, 3: 90, 4: 55, 5: 25}
LEAST_PIECES, LONGEST_GAME = 16, 120


def last_turns(random: Random) -> Iterator[Board]:
    """Of a game's winner, who is shown as red."""
    now, rungs = read_fen(OPENING), [LADDER[rung] for rung in random.sample([2, 3, 4], 2)]
    boards: list[Board] = []
    while (moves := legal_moves(now.board, now.turn)) and len(boards) < LONGEST_GAME:
        boards.append(now.board if now.turn == RED else now.board[::-1].swapcase())
        now = now.after(search(now, moves, set(), rungs[now.turn], random))
    return iter([] if moves else boards[-1:-14:-2][::-1])


def length_of(board: Board) -> int | None:
    """Up to three moves any mate will do. A longer one must be by checks, as players expect."""
    if len(board) - board.count(EMPTY) < LEAST_PIECES:
        return None
    return engine.mate_in(board, RED, 3) or engine.mate_in(board, RED, max(WANTED), by_checks=True)


def is_sharp(board: Board, moves: int) -> bool:
    """It takes just so many, and one or two checks begin it."""
    checks = [one for move in legal_moves(board, RED) if in_check(one := after(board, move), BLACK)]
    ways = sum(engine.is_doomed(one, BLACK, moves - 1, by_checks=moves > 3) for one in checks)
    return 1 <= ways <= 2 and engine.mate_in(board, RED, moves - 1) is None


def main() -> None:
    random, found = Random(2026), {moves: dict[Board, None]() for moves in WANTED}
    while wanted := [moves for moves in WANTED if len(found[moves]) < WANTED[moves]]:
        for board in last_turns(random):
            if (moves := length_of(board)) in wanted and moves and is_sharp(board, moves):
                found[moves][board] = None
                print(*map(len, found.values()), flush=True)
                break
    lines = (f"{moves} {Position(board, RED, 0, 1).fen()}\n" for moves in found for board in found[moves])
    PUZZLES.file.write_text("".join(lines))


if __name__ == "__main__":
    main()
