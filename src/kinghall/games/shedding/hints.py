"""提示: the sensible plays, weakest first. The client orders them in the same way."""

from collections.abc import Callable, Iterable
from enum import IntEnum

from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import BOTH_JOKERS, TWO, Tally, at_least, from_rank, holds, size


class Resort(IntEnum):
    GOES_OUT = 0
    ORDINARY = 1
    BOMBS = 2
    BREAKS_A_BOMB = 3


def resort(hand: Tally, play: Play) -> Resort:
    if play.cards == hand:
        return Resort.GOES_OUT
    if play.is_bomb:
        return Resort.BOMBS
    in_bombs = at_least(hand, 4) | (BOTH_JOKERS if holds(hand, BOTH_JOKERS) else 0)
    return Resort.BREAKS_A_BOMB if at_least(play.cards, 1) & in_bombs else Resort.ORDINARY


def suggest(
    hand: Tally, plays: Iterable[Play], turns: Callable[[Tally], float], *, leading: bool
) -> list[Play]:
    """One play for each body, with its cheapest extras. `turns` is how many plays empty some cards."""

    def harm(play: Play) -> float:
        """The turns that the play adds to the hand. A 2 or a joker given away as an extra counts as two."""
        return 1 + turns(hand - play.cards) - turns(hand) + 2 * size(from_rank(play.extras, TWO))

    def order(play: Play) -> tuple[float, ...]:
        urgency = resort(hand, play)
        spoils = 0 if play.is_bomb else max(harm(play), 0)
        return urgency, spoils, play.bottom, -size(play.cards), play.cards, play.top

    by_body: dict[tuple[str, int, int], Play] = {}
    for play in sorted(plays, key=order):
        by_body.setdefault((play.kind, play.length, play.top), play)
    hints = list(by_body.values())
    if leading:  # a leader is free to choose, so is shown nothing that spoils the hand
        return [play for play in hints if play is hints[0] or play.is_bomb or harm(play) <= 0]
    return hints
