"""Looking to the end of a short hand: deal the unseen cards in several ways, and solve each face up."""

from functools import lru_cache
from random import Random
from typing import TypeAlias

from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.bot.situation import Situation
from kinghall.games.doudizhu.plays import options
from kinghall.games.game import Seat
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, size, spell, tally

Hands: TypeAlias = tuple[Tally, ...]

SHORT_HAND_CARDS = 28  # in all three hands together
GUESSES = 16
POSITIONS = 12_000  # for one decision: counted, not timed, so that a seed always gives the same move


class _OutOfPositionsError(Exception):
    pass


def wins(table: Situation, choices: list[Play | None], random: Random) -> list[int]:
    """For each play, or with None the pass, in how many of the guessed deals it wins."""
    totals = [0] * len(choices)
    solver = _Solver(table.landlord, table.strict)
    for _ in range(GUESSES):
        hands = _guess(table, random)
        try:
            won = [solver.wins(hands, table.seat, table.to_beat, table.played_by, play) for play in choices]
        except _OutOfPositionsError:
            break
        totals = [total + one for total, one in zip(totals, won, strict=True)]
    return totals


def _guess(table: Situation, random: Random) -> Hands:
    hands = [0] * SEATS
    hands[table.landlord] = table.kitty_left
    hands[table.seat] = table.hand
    pool = list(spell(table.unseen + table.hand - sum(hands)))
    random.shuffle(pool)
    for seat in range(SEATS):
        hands[seat] += tally(pool.pop() for _ in range(table.counts[seat] - size(hands[seat])))
    return tuple(hands)


class _Solver:
    def __init__(self, landlord: Seat, strict: bool) -> None:
        self._landlord = landlord
        self._strict = strict
        self._solved: dict[tuple[Hands, Seat, Play | None, Seat], bool] = {}

    def wins(self, hands: Hands, seat: Seat, to_beat: Play | None, by: Seat, play: Play | None) -> bool:
        """Whether the seat's side wins after this play, if everyone sees all and makes no mistake."""
        after = (seat + 1) % SEATS
        if play is not None:
            if play.cards == hands[seat]:
                return True
            hands = (*hands[:seat], hands[seat] - play.cards, *hands[seat + 1 :])
            to_beat, by = play, seat
        next_wins = self._can_win(hands, after, None if by == after else to_beat, by)
        return not next_wins if self._landlord in (seat, after) else next_wins

    def _can_win(self, hands: Hands, seat: Seat, to_beat: Play | None, by: Seat) -> bool:
        position = hands, seat, to_beat, by
        verdict = self._solved.get(position)
        if verdict is None:
            if len(self._solved) >= POSITIONS:
                raise _OutOfPositionsError
            choices = _choices(hands[seat], to_beat, self._strict)
            verdict = any(self.wins(hands, seat, to_beat, by, play) for play in choices)
            self._solved[position] = verdict
        return verdict


@lru_cache(maxsize=1 << 14)
def _choices(hand: Tally, to_beat: Play | None, strict: bool) -> tuple[Play | None, ...]:
    """The longest plays first, since they tend to win soonest."""
    plays = sorted(options(hand, to_beat, strict), key=lambda play: -size(play.cards))
    return tuple(plays) if to_beat is None else (*plays, None)
