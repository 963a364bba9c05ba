"""Reading back what was played."""

from collections.abc import Iterator, Sequence

from kinghall.games.doudizhu.plays import reading
from kinghall.games.game import Seat
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.turns import Played, read_back


def plays_made(turns: Sequence[Played], strict: bool) -> Iterator[tuple[Seat, Play]]:
    return read_back(turns, lambda cards, to_beat: reading(cards, to_beat, strict))
