"""Reading back what was played. With loose extras, cards mean what they meant in their trick."""

from collections.abc import Iterator, Sequence

from kinghall.games.doudizhu.plays import reading
from kinghall.games.doudizhu.view import Played
from kinghall.games.game import Seat
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import tally


def plays_made(turns: Sequence[Played], strict: bool) -> Iterator[tuple[Seat, Play]]:
    last_seat, last_play = None, None
    for turn in turns:
        if turn.cards:
            last_play = reading(tally(turn.cards), None if turn.seat == last_seat else last_play, strict)
            last_seat = turn.seat
            yield last_seat, last_play
