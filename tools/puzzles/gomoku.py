"""Has the bots play each other, and takes one win by threats from each game. The plain solver proves it."""

from collections import Counter
from random import Random

from kinghall.games.gomoku import engine
from kinghall.games.gomoku.board import POINTS, named
from kinghall.games.gomoku.engine import Position
from kinghall.games.gomoku.puzzles import PUZZLES
from tools.gomoku.plain import Solver
from tools.gomoku.positions import game

# By the moves to five, and whether fours alone do it as quickly.
WANTED = {
    (3, True): 12,
    (3, False): 8,
    (4, True): 12,
    (4, False): 18,
    (5, True): 6,
    (5, False): 24,
    (6, False): 20,
}
STONES = range(12, 50)
MOST_FIRST_MOVES = 2


def kind_of(now: Position, most: int) -> tuple[int, bool] | None:
    win = engine.attack(now, most, threes=True) if len(now.stones) in STONES else None
    return win and (win.moves, engine.attack(now, win.moves, threes=False) is not None)


def is_a_puzzle(now: Position, moves: int) -> bool:
    """Its first move is not forced, and few others would do."""
    empty = (point for point in POINTS if point not in now.stones)
    ways = sum(engine.is_doomed(now.after(point), moves - 1) for point in empty)
    return ways <= MOST_FIRST_MOVES and len(engine.likely_points(now)) > 1


def is_proved(now: Position, moves: int, *, by_fours: bool) -> bool:
    """It is won in so many moves, and by no threats in fewer."""
    is_won = Solver(is_renju=False, threes=not by_fours).wins(now.stones, moves)
    return is_won and not Solver(is_renju=False, threes=True).wins(now.stones, moves - 1)


def main() -> None:
    random, lacking, found = Random(24), Counter(WANTED), []
    while +lacking:
        for now in game(random, is_renju=False):
            kind = kind_of(now, max(+lacking)[0])
            if kind and lacking[kind] > 0 and is_a_puzzle(now, kind[0]):
                moves, by_fours = kind
                if not is_proved(now, moves, by_fours=by_fours):
                    raise AssertionError(f"the solvers disagree on {named(now.stones)}")
                found.append((moves, not by_fours, len(now.stones), named(now.stones)))
                lacking[kind] -= 1
                break
    lines = [" ".join((str(moves), *stones)) + "\n" for moves, _, _, stones in sorted(found)]
    PUZZLES.file.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
