"""癞子: the four cards of one rank stand for any rank but a joker.

A play's `cards` are the real ones. Its body and its `extras` are what they are shown as.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from kinghall.games.doudizhu import plays
from kinghall.games.doudizhu.plays import ROCKET, SHAPES, Shape
from kinghall.games.rules import Refusal
from kinghall.games.shedding.naming import by_ranks
from kinghall.games.shedding.play import Play, body, selections
from kinghall.games.shedding.tally import (
    ACE,
    BIG_JOKER,
    BOTH_JOKERS,
    ONE,
    ONE_OF_EACH,
    SMALL_JOKER,
    TWO,
    Rank,
    Tally,
    at_least,
    count,
    from_rank,
    holds,
    size,
    spell,
)


def wilds_in(cards: Tally, wild: Rank) -> Tally:
    return count(cards, wild) * ONE[wild]


def judge(cards: Tally, stands: Tally, wild: Rank, to_beat: Play | None, strict: bool) -> Play | Refusal:
    """With no `stands`, the wild cards are themselves."""
    wilds = wilds_in(cards, wild)
    stands = stands or wilds
    whole = cards - wilds + stands
    is_alone = cards == wilds and stands != wilds
    if size(stands) != size(wilds) or is_alone or from_rank(stands, SMALL_JOKER) or has_five(whole):
        return Refusal("cannot_stand")
    if size(whole) == 4 and at_least(whole, 4):
        kind = "wild_bomb" if cards == wilds else "soft_bomb" if wilds else "bomb"
        bomb = Play(kind, 1, whole.bit_length() // 4, cards)
        return bomb if to_beat is None or bomb.beats(to_beat) else Refusal("too_low")
    made = plays.judge(whole, to_beat, strict)
    return made if isinstance(made, Refusal) else replace(made, cards=cards)


def shown(play: Play) -> Tally:
    if play.kind == "rocket":
        return play.cards
    return body((size(play.cards) - size(play.extras)) // play.length, play.length, play.top) + play.extras


def stands_in(play: Play, wild: Rank) -> str:
    """What its wild cards stand for. Nothing, if each is itself."""
    stands = shown(play) - play.cards + wilds_in(play.cards, wild)
    return "" if stands == wilds_in(play.cards, wild) else spell(stands)


def action(play: Play, wild: Rank) -> str:
    stands = stands_in(play, wild)
    return by_ranks(play.cards) + (stands and f" = {stands}")


@lru_cache(maxsize=64)
def options(hand: Tally, wild: Rank, to_beat: Play | None, strict: bool) -> tuple[Play, ...]:
    """Each play in which a wild card stands only for a card that the hand has run out of."""
    naturals, found = hand - wilds_in(hand, wild), {}
    for wanted in _within_reach(hand, wild, to_beat):
        stands = _lacking(naturals, wanted)
        cards = wanted - stands + size(stands) * ONE[wild]
        if holds(hand, cards) and isinstance(made := judge(cards, stands, wild, to_beat, strict), Play):
            found[wanted] = made
    return tuple(found.values())


def _within_reach(hand: Tally, wild: Rank, to_beat: Play | None) -> Iterator[Tally]:
    wilds, naturals = count(hand, wild), hand - wilds_in(hand, wild)
    if holds(hand, BOTH_JOKERS):
        yield ROCKET.cards
    for kind, shape in SHAPES.items():
        if to_beat is not None and kind not in (to_beat.kind, "bomb"):
            continue
        for length in (to_beat.length,) if to_beat and kind == to_beat.kind else shape.lengths:
            for top in range(length - 1, 1 + (ACE if length > 1 else TWO if shape.width > 1 else BIG_JOKER)):
                core = body(shape.width, length, top)
                if (left := wilds - size(lacking := _lacking(naturals, core))) >= 0:
                    spare = naturals - core + lacking + left * ONE[wild]
                    yield from (core + extras for extras in _extras(spare, left, shape, length))


def _extras(spare: Tally, wilds: int, shape: Shape, length: int) -> list[Tally]:
    """A wild card that is carried alone is itself."""
    if not shape.pairs:
        return list(selections(spare, shape.singles * length))
    pairs = at_least(spare - from_rank(spare, SMALL_JOKER), 1 if wilds else 2) + at_least(spare, 4)
    return [2 * chosen for chosen in selections(pairs, shape.pairs * length)]


def _lacking(naturals: Tally, wanted: Tally) -> Tally:
    surplus = wanted + 8 * ONE_OF_EACH - naturals  # a rank keeps its top bit unless it is short
    return surplus & 7 * (surplus >> 3 & ONE_OF_EACH)


def has_five(cards: Tally) -> bool:
    return bool(at_least(cards, 5))
