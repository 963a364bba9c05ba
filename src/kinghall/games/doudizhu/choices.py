"""Every play that a hand allows. The kernel lists them, and tests hold it to `judge`, which alone decides."""

from kinghall.games.doudizhu.plays import KINDS, reading
from kinghall.games.shedding.holding import Holding, in_any_suits
from kinghall.games.shedding.naming import tally_in
from kinghall.games.shedding.native import action_namer
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally

_NUMBER = {kind: number for number, kind in enumerate(KINDS)}


def actions(held: Holding, to_beat: Play | None, strict: bool) -> list[str]:
    """A pass, unless the seat leads, and then each play once, by its ranks."""
    low, high = held & 0x3FFFFFFF, held >> 30
    if to_beat is None:
        text = action_namer()(low, high, strict, 0, 0, 0)
    else:
        text = action_namer()(low, high, strict, _NUMBER[to_beat.kind], to_beat.length, to_beat.top)
    if text is None:
        return [] if to_beat is None else ["pass"]
    return text.split(",") if strict else list(dict.fromkeys(text.split(",")))


def playable(hand: Tally, to_beat: Play | None, strict: bool) -> list[Tally]:
    """Every set of the hand's cards that may be played, each once."""
    return [tally_in(action) for action in actions(in_any_suits(hand), to_beat, strict) if action != "pass"]


def options(hand: Tally, to_beat: Play | None, strict: bool) -> list[Play]:
    """The same, each as the play that the table would take it for."""
    return [reading(cards, to_beat, strict) for cards in playable(hand, to_beat, strict)]
