"""Where two partnerships stand on the way from 2 to A, and how a hand moves them."""

from typing import NamedTuple

from msgspec import Struct

from kinghall.games.rules import LAST_HAND, Carry, MalformedError, Seat
from kinghall.games.two_decks import LEVELS, SEATS, partner, read_levels

STEP_POINTS = 40
WINNING_POINTS = 80
MOST_STEPS = 3


class Verdict(NamedTuple):
    """What the attackers' points come to."""

    is_held: bool  # by the dealer's side
    steps: int

    @classmethod
    def of(cls, points: int) -> "Verdict":
        if points >= WINNING_POINTS:
            return cls(False, min((points - WINNING_POINTS) // STEP_POINTS, MOST_STEPS))
        return cls(True, MOST_STEPS if points <= 0 else 2 if points < STEP_POINTS else 1)

    @property
    def bases(self) -> int:
        """Outside a climb, taking the deal is worth a step."""
        return self.steps + (not self.is_held)

    def next_dealer(self, dealer: Seat) -> Seat:
        return partner(dealer) if self.is_held else (dealer + 1) % SEATS


class Climb(Struct, frozen=True):
    stops: str  # 必打: the levels that a side leaves only by defending them
    levels: tuple[str, ...] = ("2", "2")  # by side
    dealer: Seat | None = None  # of the hand to come. In the first, the bidding decides

    @property
    def level(self) -> str:
        return self.levels[(self.dealer or 0) % 2]

    def is_won_by(self, verdict: Verdict) -> bool:
        return verdict.is_held and self.level == LEVELS[-1]

    def after(self, dealer: Seat, verdict: Verdict) -> "Climb":
        levels, heir = list(self.levels), verdict.next_dealer(dealer)
        at = LEVELS.index(levels[heir % 2])
        ahead = [place for place in map(LEVELS.index, self.stops) if place >= at + verdict.is_held]
        levels[heir % 2] = LEVELS[min(at + verdict.steps, *ahead, len(LEVELS) - 1)]
        return Climb(self.stops, tuple(levels), heir)

    def gain(self, dealer: Seat, verdict: Verdict) -> int:
        """Only levels really climbed score, so that the side which holds at A always has more points."""
        if self.is_won_by(verdict):
            return verdict.steps
        return sum(map(LEVELS.index, self.after(dealer, verdict).levels)) - sum(
            map(LEVELS.index, self.levels)
        )

    def carry(self, dealer: Seat, verdict: Verdict) -> Carry:
        if self.is_won_by(verdict):
            return {LAST_HAND: 1}
        return {"levels": "".join(self.after(dealer, verdict).levels), "dealer": verdict.next_dealer(dealer)}


def read_climb(carry: Carry, *, has_stops: bool) -> Climb:
    stops = "5TKA" if has_stops else "A"
    if not carry.keys() - {"level"} or LAST_HAND in carry:
        return Climb(stops)
    levels, dealer = read_levels(carry), carry.get("dealer")
    if not isinstance(dealer, int) or not 0 <= dealer < SEATS:
        raise MalformedError("`carry.dealer` must be a seat, from 0 to 3")
    return Climb(stops, levels, dealer)
