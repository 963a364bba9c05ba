"""Gomoku's questions for the hall's quiz: which point of a line makes five."""

from random import Random

from kinghall.games.gomoku.board import BLACK, EMPTY, row_at, with_stone
from kinghall.games.quiz import Question, Wording

_LETTERS = "ABCD"
_LENGTH = 9
_QUESTIONS = 5


def questions(random: Random) -> list[Question]:
    found: dict[str, Question] = {}
    while len(found) < _QUESTIONS:
        gaps = sorted(random.sample(range(_LENGTH), len(_LETTERS)))
        line = "".join(EMPTY if place in gaps else BLACK for place in range(_LENGTH))
        rows = [len(row_at(with_stone(line, gap, BLACK), gap)) for gap in gaps]
        # An overline would make the answer depend on the rule.
        if max(rows) == 5 and rows.count(5) == 1:
            found[line] = _where(line, _LETTERS[rows.index(5)])
    return list(found.values())


def _where(line: str, right: str) -> Question:
    letters = iter(_LETTERS)
    drawn = "".join("●" if letter == BLACK else next(letters) for letter in line)
    ask = Wording(
        f"五子棋：一条线上是 {drawn}，字母是空点。黑棋下在哪里能连成五子？",
        f"Gomoku: a line reads {drawn}, where the letters are empty points. Which one makes five?",
    )
    wrong = tuple(Wording(letter, letter) for letter in _LETTERS if letter != right)
    return Question(ask, Wording(right, right), wrong)
