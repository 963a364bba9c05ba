"""What the host types, checked."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from kinghall.players import names
from kinghall.world import DeniedError

LONGEST_REASON = 200

Id: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z0-9]{1,32}(?!\n)$")]


def reason_of(typed: str, *, optional: bool = False) -> str:
    return line_of(typed, LONGEST_REASON, "bad_reason", optional=optional)


def line_of(typed: str, longest: int, denial: str, *, optional: bool = False) -> str:
    line = "" if optional and not typed.strip() else names.plain_text(typed, longest)
    if line is None:
        raise DeniedError(denial, longest=longest)
    return line


def lines_of(typed: str, longest: int) -> str:
    lines = names.plain_lines(typed, longest) if typed.strip() else ""
    if lines is None:
        raise DeniedError("bad_text", longest=longest)
    return lines
