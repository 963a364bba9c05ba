"""Which sets of cards are plays, and what a seat may do with its own."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from kinghall.games.paodekuai.view import Options
from kinghall.games.rules import Refusal
from kinghall.games.shedding.grouping import runs_of
from kinghall.games.shedding.play import Play, body, selections, tops
from kinghall.games.shedding.refusals import falls_short
from kinghall.games.shedding.tally import Tally, at_least, ranks, size

# The plays without extras: the cards of each rank, and how many ranks.
BARE = {
    "single": (1, range(1, 2)),
    "pair": (2, range(1, 2)),
    "straight": (1, range(5, 13)),
    "pair_run": (2, range(2, 9)),
    "bomb": (4, range(1, 2)),
}


class Turn(Struct, frozen=True, gc=False):
    """All that decides what the seat on turn may do."""

    hand: Tally
    to_beat: Play | None
    next_has_one: bool  # 报单
    options: Options


def judge(cards: Tally, turn: Turn) -> Play | Refusal:
    """The play that these cards of the hand make."""
    found = readings(cards, turn.options.four_three, goes_out=cards == turn.hand)
    if not found:
        is_short = readings(cards, turn.options.four_three, goes_out=True)
        return Refusal("short_of_extras" if is_short else "no_such_play")
    play = _meant(found, turn.to_beat)
    if turn.to_beat is not None and not play.beats(turn.to_beat):
        return falls_short(play, turn.to_beat)
    if turn.next_has_one and play.kind == "single" and play.top != ranks(turn.hand)[-1]:
        return Refusal("highest_single")
    return play


def against_passing(turn: Turn) -> Refusal | None:
    if turn.to_beat is None:
        return Refusal("must_lead")
    if turn.options.must_beat and playable(turn):
        return Refusal("must_beat")
    if turn.next_has_one and any(play.kind == "single" for play in playable(turn)):
        return Refusal("must_block")
    return None


@lru_cache(maxsize=1 << 10)
def playable(turn: Turn) -> tuple[Play, ...]:
    """Every set of the hand's cards that may be played, each once, as the play that it would be."""
    verdicts = (judge(cards, turn) for cards in dict.fromkeys(_candidates(turn)))
    return tuple(play for play in verdicts if isinstance(play, Play))


def reading(cards: Tally, to_beat: Play | None, options: Options) -> Play:
    """For cards that were played. Only a last play is ever read as short, since full readings come first."""
    return _meant(readings(cards, options.four_three, goes_out=True), to_beat)


@lru_cache(maxsize=1 << 13)
def readings(cards: Tally, four_three: bool, *, goes_out: bool) -> tuple[Play, ...]:
    """Every play that the cards can be, the one that they lead as first."""
    number, length, top = size(cards), len(ranks(cards)), ranks(cards)[-1]
    found = [
        Play(kind, length, top, cards)
        for kind, (width, lengths) in BARE.items()
        if length in lengths and number == width * length and tops(cards, width, length)
    ]
    if found:  # so four of a rank alone is always a bomb
        return tuple(found)
    if four_three and number == 7:
        found += (Play("four_three", 1, top, cards, cards - body(4, 1, top)) for top in tops(cards, 4, 1))
    # n triples take 2n other cards, or fewer in a play that empties the hand.
    for triples in range(1, number // 3 + 1):
        if number == 5 * triples or (goes_out and number < 5 * triples):
            found += (loaded(triples, top, cards) for top in reversed(tops(cards, 3, triples)))
    return tuple(found)


def loaded(triples: int, top: int, cards: Tally) -> Play:
    """三带二, or with more triples a 飞机."""
    return Play("triple_two" if triples == 1 else "plane", triples, top, cards, cards - body(3, triples, top))


def _meant(found: tuple[Play, ...], to_beat: Play | None) -> Play:
    """A follower means the highest reading of the kind that was led."""
    return next((play for play in found if to_beat and play.matches(to_beat)), found[0])


def _candidates(turn: Turn) -> Iterator[Tally]:
    hand, to_beat = turn.hand, turn.to_beat

    def bodies(kind: str, width: int, lengths: range) -> list[Play]:
        if to_beat is None or kind == "bomb":
            return list(runs_of(hand, kind, width, lengths))
        if kind != to_beat.kind:
            return []
        same_length = range(to_beat.length, to_beat.length + 1)
        return [core for core in runs_of(hand, kind, width, same_length) if core.top > to_beat.top]

    for kind, (width, lengths) in BARE.items():
        if to_beat is None or kind == to_beat.kind or (kind == "bomb" and at_least(hand, 4)):
            yield from [play.cards for play in bodies(kind, width, lengths)]
    if at_least(hand, 3):
        for core in bodies("triple_two", 3, range(1, 2)) + bodies("plane", 3, range(2, 4)):
            yield from [core.cards + extras for extras in selections(hand - core.cards, 2 * core.length)]
        for core in bodies("four_three", 4, range(1, 2)) if turn.options.four_three else ():
            yield from [core.cards + extras for extras in selections(hand - core.cards, 3)]
        yield hand  # a last play may go short of extras
