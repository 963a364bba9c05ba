"""What a game offers to someone alone: puzzles, a study, and reading other programs' files."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from kinghall.games.rules import MalformedError

Status: TypeAlias = Literal["open", "solved", "failed"]


class Attempt(Struct, frozen=True):
    view: Any
    status: Status
    hint: str | None = None  # an action that still wins, if there is one


@dataclass(frozen=True)
class Puzzles:
    file: Path  # a position to a line, easiest first. Players' progress names them by their place
    # After the player's own actions, each with the best defence. Raises `MalformedError`.
    attempt: Callable[[str, Sequence[str]], Attempt]
    view_type: type[Struct]

    @cached_property
    def positions(self) -> list[str]:
        return self.file.read_text("utf-8").splitlines()


@dataclass(frozen=True)
class Study:
    question_type: type[Struct]
    answer: Callable[[Any], Struct]  # raises `MalformedError`
    answer_type: type[Struct]
    is_light: Callable[[Any], bool] = lambda _question: False  # too quick to be worth a worker


class Branch(Struct, frozen=True, omit_defaults=True):
    """One move in a tree of variations. Of a move's answers, the main one comes first."""

    parent: int  # its place in the list, or -1
    move: str
    name: str
    comment: str = ""


class Imported(Struct, frozen=True):
    record: dict[str, Any]  # of the main line
    branches: list[Branch]
    comment: str


Flaw: TypeAlias = Literal[
    "no_game", "bad_position", "damaged", "too_long", "open_comment", "illegal", "ambiguous", "unreadable"
]


class Fault(Struct, frozen=True):
    """What is wrong with a file, for a page to put in its own words."""

    flaw: Flaw
    line: int = 0  # where the file has lines
    seat: int = 0  # these three name a move
    number: int = 0
    written: str = ""


class FileError(MalformedError):
    def __init__(self, text: str, fault: Fault) -> None:
        super().__init__(f"line {fault.line}: {text}" if fault.line else text)
        self.fault = fault


@dataclass(frozen=True)
class Importing:
    """Reading a file's games is put off, so that one can be opened without judging them all."""

    games: Callable[[bytes], Iterator[tuple[str, Callable[[], Imported]]]]  # each with its title

    def each(self, data: bytes) -> Iterator[Imported | MalformedError]:
        for _, read in self.games(data):
            try:
                yield read()
            except MalformedError as error:
                yield error
