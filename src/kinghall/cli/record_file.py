"""Reads records from a file as people type and save them, and answers each on a line of its own."""

import io
import json
import re
import sys
from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeAlias

import typer

from kinghall.games.rules import MalformedError

RecordFile: TypeAlias = Annotated[
    str, typer.Argument(metavar="FILE", help="Hand records, one on each line; - for standard input.")
]
Entry: TypeAlias = tuple[int, Any]  # a line's number, and the value or the MalformedError that starts there

LONGEST_LINE_BYTES = 1 << 20
LONGEST_VALUE_CHARACTERS = 64 << 20

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')
_UNDECODED = re.compile("[\udc80-\udcff]")
_BETWEEN_ELEMENTS = re.compile(r"[\s,]*")


def answer_each(file: str, answer: Callable[[Any], dict[str, Any]]) -> None:
    """Each answer is flushed before the next line is read. Exits with 2 if any record was malformed."""
    well_formed = True
    for number, value in _entries(_lines(_open(file))):
        try:
            if isinstance(value, MalformedError):
                raise value
            line = answer(value)
        except MalformedError as error:
            line, well_formed = {"error": f"line {number}: {error}"}, False
        print(json.dumps(line), flush=True)
    if not well_formed:
        raise typer.Exit(2)


def _open(file: str) -> io.TextIOWrapper:
    try:
        source = io.FileIO(sys.stdin.fileno(), closefd=False) if file == "-" else io.FileIO(Path(file))
        stream = io.BufferedReader(source)
        start = stream.peek(2)[:2]
    except OSError as error:
        print(f"Cannot read {file}: {error.strerror}.", file=sys.stderr)
        raise typer.Exit(2) from None
    if start == b"\xff\xfe" or start[1:] == b"\0":
        return io.TextIOWrapper(stream, "utf-16-le", errors="replace")
    if start == b"\xfe\xff" or start[:1] == b"\0":
        return io.TextIOWrapper(stream, "utf-16-be", errors="replace")
    return io.TextIOWrapper(stream, "utf-8", errors="surrogateescape")


def _lines(text: io.TextIOWrapper) -> Iterator[tuple[int, str | MalformedError]]:
    """A line that is too long is refused before its end is read, and is never held whole."""
    with text:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE_BYTES + 1), ""), 1):
            if len(line.rstrip("\n").encode(errors="replace")) > LONGEST_LINE_BYTES:
                yield number, MalformedError("the line is longer than 1 MB")
                while line and not line.endswith("\n"):
                    line = text.readline(LONGEST_LINE_BYTES)
            else:
                yield number, line.lstrip("\ufeff").strip()


@dataclass
class _Spread:
    """A value that may go on over several lines."""

    first_number: int
    lines: list[str] = field(default_factory=list)
    open_brackets: list[str] = field(default_factory=list)
    characters: int = 0
    last_character: str = ""

    def add(self, line: str) -> None:
        self.characters += len(line) + 1
        self.last_character = line[-1:] or self.last_character
        if self.characters <= LONGEST_VALUE_CHARACTERS:
            self.lines.append(line)
        for token in _STRING_OR_BRACKET.findall(line):
            if token in ("[", "{"):
                self.open_brackets.append(token)
            elif token in ("]", "}"):
                del self.open_brackets[-1:]

    def is_cut_off_by(self, line: str) -> bool:
        """Whether the line starts a record where this value has no room for one."""
        if not line.startswith("{"):
            return False
        if self.open_brackets[0] == "{" and '"game"' in line:
            return True
        return self.last_character not in (("[", ",") if self.open_brackets[-1] == "[" else (":",))

    def entries(self) -> Iterator[Entry]:
        if self.characters > LONGEST_VALUE_CHARACTERS:
            yield self.first_number, MalformedError("the value that starts here is longer than 64 MB")
        else:
            yield from _parse(self.first_number, "\n".join(self.lines).rstrip())


def _entries(lines: Iterator[tuple[int, str | MalformedError]]) -> Iterator[Entry]:
    spread: _Spread | None = None
    for number, line in lines:
        if isinstance(line, MalformedError):
            yield number, line
            continue
        if spread and spread.is_cut_off_by(line):
            yield from spread.entries()
            spread = None
        if not spread and (line == "{" or line.startswith("[")):
            spread = _Spread(number)
        if spread:
            spread.add(line)
            if not spread.open_brackets:
                yield from spread.entries()
                spread = None
        elif line:
            yield from _parse(number, line)
    if spread:
        yield from spread.entries()


def _parse(number: int, text: str) -> Iterator[Entry]:
    """The value, or each element of an array under the line on which that element starts."""
    if bad := _UNDECODED.search(text):
        yield number + text.count("\n", 0, bad.start()), MalformedError("not UTF-8; save the file as UTF-8")
        return
    try:
        value = json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        yield number + error.lineno - 1, MalformedError(f"not JSON: {error.msg} (column {error.colno})")
    except MalformedError as error:
        yield number, error
    except RecursionError:
        yield number, MalformedError("the JSON is nested too deeply")
    except ValueError:
        yield number, MalformedError("a number has too many digits")
    else:
        yield from _elements(number, text) if isinstance(value, list) else [(number, value)]


def _elements(number: int, array: str) -> list[Entry]:
    line_ends = [end.start() for end in re.finditer("\n", array)]
    decoder, elements, at = json.JSONDecoder(), [], 1
    while (gap := _BETWEEN_ELEMENTS.match(array, at)) and array[gap.end()] != "]":
        element, at = decoder.raw_decode(array, gap.end())
        elements.append((number + bisect(line_ends, gap.end()), element))
    return elements


def _refuse_constant(name: str) -> NoReturn:
    raise MalformedError(f"not JSON: {name} is no number")
