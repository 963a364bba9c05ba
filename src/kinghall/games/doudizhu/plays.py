"""Which sets of cards are plays, and what they beat."""

from dataclasses import dataclass
from functools import cache, lru_cache

from kinghall.games.rules import Refusal
from kinghall.games.shedding.play import Play, body, tops
from kinghall.games.shedding.refusals import falls_short
from kinghall.games.shedding.tally import (
    ACE,
    BIG_JOKER,
    BOTH_JOKERS,
    ONE_OF_EACH,
    Tally,
    at_least,
    count,
    holds,
    size,
)


@dataclass(frozen=True, slots=True)
class Shape:
    width: int  # the cards of each rank in the body
    lengths: range = range(1, 2)
    singles: int = 0  # the extras, for each rank in the body
    pairs: int = 0


SHAPES = {
    "single": Shape(1),
    "pair": Shape(2),
    "triple": Shape(3),
    "triple_single": Shape(3, singles=1),
    "triple_pair": Shape(3, pairs=1),
    "straight": Shape(1, range(5, 13)),
    "pair_run": Shape(2, range(3, 11)),
    "plane": Shape(3, range(2, 7)),
    "plane_singles": Shape(3, range(2, 6), singles=1),
    "plane_pairs": Shape(3, range(2, 5), pairs=1),
    "four_singles": Shape(4, singles=2),
    "four_pairs": Shape(4, pairs=2),
    "bomb": Shape(4),
}
KINDS = (None, *SHAPES, "rocket")  # as the kernel numbers them, from a pass
ROCKET = Play("rocket", 1, BIG_JOKER, BOTH_JOKERS)


@lru_cache(maxsize=1 << 13)
def judge(cards: Tally, to_beat: Play | None, strict: bool) -> Play | Refusal:
    """The play that the cards make, when they lead or when they follow."""
    allowed = readings(cards, strict)
    for play in allowed:
        if to_beat is None or play.beats(to_beat):
            return play
    if not (loosely := readings(cards, False)):
        return Refusal("no_such_play")
    meant = next((play for play in loosely if to_beat and play.matches(to_beat)), (allowed or loosely)[0])
    if strict and (fault := strict_fault(meant)):
        return Refusal(fault)
    assert to_beat is not None
    return falls_short(meant, to_beat)


@lru_cache(maxsize=1 << 11)
def readings(cards: Tally, strict: bool) -> tuple[Play, ...]:
    """Every play that the cards can be, the one that they lead as first."""
    found = [ROCKET] if cards == BOTH_JOKERS else []
    for kind, shape, length in _shapes_of_size(size(cards)):
        for top in reversed(tops(cards, shape.width, length)):
            extras = cards - body(shape.width, length, top)
            unpaired = shape.pairs and extras & ONE_OF_EACH
            if not unpaired and not (kind == "triple_single" and count(extras, top)):
                found.append(Play(kind, length, top, cards, extras))
    return tuple([play for play in found if not (strict and strict_fault(play))])


@cache
def _shapes_of_size(number: int) -> tuple[tuple[str, Shape, int], ...]:
    return tuple(
        (kind, shape, length)
        for kind, shape in SHAPES.items()
        for length in shape.lengths
        if length * (shape.width + shape.singles + 2 * shape.pairs) == number
    )


def strict_fault(play: Play) -> str | None:
    """The competition rule that the play's extras break, if any."""
    extras = play.extras
    if at_least(extras, 1) & at_least(play.cards - extras, 1):
        return "extra_shares_rank"
    if holds(extras, BOTH_JOKERS):
        return "extra_both_jokers"
    if at_least(extras, 4):
        return "extra_four"
    beside = play.bottom - 1, play.top + 1
    if at_least(extras, 3) and any(0 <= rank <= ACE and count(extras, rank) == 3 for rank in beside):
        return "extra_lengthens_run"
    return None


def reading(cards: Tally, to_beat: Play | None, strict: bool) -> Play:
    """For cards that are known to be playable."""
    play = judge(cards, to_beat, strict)
    assert isinstance(play, Play)
    return play
