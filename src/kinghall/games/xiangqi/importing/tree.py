"""A game with its variations, as it is read."""

from collections.abc import Mapping

from msgspec.structs import replace

from kinghall.games.deal import quote
from kinghall.games.practice import Branch, Fault, FileError, Flaw, Imported
from kinghall.games.xiangqi.board import Move, spell
from kinghall.games.xiangqi.notation import name_of
from kinghall.games.xiangqi.position import Position

ROOT = -1
MOST_MOVES = 20_000  # in one game, with its variations
_WHY = {"illegal": "is not legal", "ambiguous": "could be more than one move", "unreadable": "cannot be read"}


class Tree:
    def __init__(self, start: Position) -> None:
        self.branches: list[Branch] = []
        self.positions = {ROOT: start}
        self._comments: dict[int, list[str]] = {}

    def add(self, parent: int, move: Move) -> int:
        if len(self.branches) == MOST_MOVES:
            raise FileError(f"a game may have {MOST_MOVES:,} moves with its variations", Fault("too_long"))
        before = self.positions[parent]
        self.positions[len(self.branches)] = before.after(move)
        self.branches.append(Branch(parent, spell(move), name_of(before.board, move)))
        return len(self.branches) - 1

    def comment(self, at: int, text: str) -> None:
        self._comments.setdefault(at, []).append(text.strip())

    def fault(self, parent: int, written: str, flaw: Flaw, line: int = 0) -> FileError:
        now = self.positions[parent]
        shown = quote(written) if flaw == "unreadable" else written
        text = f"{('red', 'black')[now.turn]}'s move {now.number}, {shown}, {_WHY[flaw]}"
        return FileError(text, Fault(flaw, line, now.turn, now.number, written))

    def imported(self, about: Mapping[str, object]) -> Imported:
        last, actions = ROOT, []
        for at, branch in enumerate(self.branches):
            if branch.parent == last:
                actions.append([self.positions[last].turn, f"move {branch.move}"])
                last = at
        record = {"game": "xiangqi", "fen": self.positions[ROOT].fen(), "actions": actions}
        said = {at: " ".join(texts).strip() for at, texts in self._comments.items()}
        branches = [replace(one, comment=said.get(at, "")) for at, one in enumerate(self.branches)]
        return Imported(
            record | {name: value for name, value in about.items() if value}, branches, said.get(ROOT, "")
        )
