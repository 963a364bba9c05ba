"""A separate referee, which uses none of the game's code. `python -m` writes tests/cases/gomoku.jsonl.gz."""

import gzip
import json
from random import Random

from renju.check_forbid import get_foul_type

from tests.games.cases import FOLDER

PLACES = {f"{file}{y + 1}": (x, y) for x, file in enumerate("abcdefghijklmno") for y in range(15)}


class Referee:
    def __init__(self, rules):
        self.rules, self.grid, self.count = rules, [[0] * 15 for _ in range(15)], 0
        self.black = 0 if rules["opening"] == "free" else None
        self.winner = None

    @property
    def turn(self):
        return [0, 0, 0, 1, 1, 0][self.count] if self.black is None else self.black ^ self.count % 2

    @property
    def is_held_to_five(self):
        return self.rules["rule"] == "renju" and self.count % 2 == 0

    def allows(self, action):
        verb, word = action.split()
        if verb == "take":
            return self.black is None and self.count in (3, 5)
        x, y = PLACES[word]
        if self.grid[x][y] or (self.black is None and self.count == 5):
            return False
        return not (self.is_held_to_five and get_foul_type(self.grid, x, y))

    def do(self, action):
        verb, word = action.split()
        if verb == "take":
            self.black = self.turn if word == "black" else 1 - self.turn
            return
        (x, y), stone = PLACES[word], 1 + self.count % 2
        self.grid[x][y] = stone
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
            row = 1 + self._run(x, y, dx, dy) + self._run(x, y, -dx, -dy)
            if row == 5 or (row > 5 and not self.is_held_to_five):
                self.winner = self.turn
        self.count += 1

    def _run(self, x, y, dx, dy):
        goes_on = 0 <= x + dx < 15 and 0 <= y + dy < 15 and self.grid[x + dx][y + dy] == self.grid[x][y]
        return 1 + self._run(x + dx, y + dy, dx, dy) if goes_on else 0


def case(random, ending):
    """Each colour keeps mostly to a patch of its own, so that fives and fouls come soon."""
    rules = {
        "rule": random.choice(["freestyle", "renju", "renju"]),
        "opening": random.choice(["free", "swap2"]),
    }
    referee, actions = Referee(rules), []
    record = {"game": "gomoku", "rules": rules, "base": 7, "actions": actions}
    everything = [*(f"move {name}" for name in PLACES), "take black", "take white"]
    corners = [(random.randrange(9), random.randrange(9)) for _ in range(2)]
    length = random.choice([3, 5, 20, 30, 40]) if ending == "legal" else 999
    while referee.winner is None and len(actions) < length:
        left, foot = corners[referee.count % 2]
        near = [f"move {name}" for name, (x, y) in PLACES.items() if 0 <= x - left < 7 and 0 <= y - foot < 7]
        empty = [one for one in near if [0, one] not in actions and [1, one] not in actions] or everything
        action = random.choice(everything[-2:] if referee.black is None and random.random() < 0.15 else empty)
        if referee.allows(action):
            actions.append([referee.turn, action])
            referee.do(action)
        elif ending == "illegal" and (referee.black is not None or random.random() < 0.2):
            return record | {
                "actions": [*actions, [referee.turn, action]],
                "expect": {"illegal": len(actions)},
            }
    if referee.winner is not None:
        return record | {"expect": {"net": [7, -7] if referee.winner == 0 else [-7, 7]}}
    on_turn = [*filter(referee.allows, everything), "timeout", "resign", "draw"]
    return record | {
        "expect": {"legal": {str(referee.turn): on_turn, str(1 - referee.turn): ["resign", "draw"]}}
    }


if __name__ == "__main__":
    seeded = Random(24)
    lines = [json.dumps(case(seeded, ending)) + "\n" for ending in ("net", "legal", "illegal") * 20]
    (FOLDER / "gomoku.jsonl.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
