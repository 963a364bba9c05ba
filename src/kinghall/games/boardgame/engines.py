"""How a game is put to an engine that the host has installed in its master's place, by protocol."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Uci:
    """Ranks are numbered from 0."""

    position: Callable[[Any], tuple[str, list[str]]]  # of a view: the FEN of the start, and the moves since
    action: Callable[[Any, str], str | None]  # for the engine's move, or None if it is not legal


class Stones(NamedTuple):
    side: int  # of the board, in points
    rule: int  # as `INFO rule` numbers them
    placed: list[tuple[int, int]]  # x and y from 0, in order. The last is the rival's


@dataclass(frozen=True)
class Gomocup:
    position: Callable[[Any], Stones | None]  # of a view. None leaves the decision to the hall's own master
    action: Callable[[Any, int, int], str | None]  # for the engine's x and y, or None if it is not legal
