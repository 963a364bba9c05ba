"""Choosing the landlord, by points (叫分) or by grabbing (抢地主)."""

from functools import cache
from typing import TypeAlias

from kinghall.games.doudizhu.view import Options, Spoke, Word
from kinghall.games.rules import Refusal, Seat

Bids: TypeAlias = tuple[Spoke, ...]

SEATS = 3
POINTS: dict[Word, int] = {"bid 1": 1, "bid 2": 2, "bid 3": 3}


@cache  # bidding can go only a few dozen ways
def words(options: Options, bids: Bids) -> tuple[Word, ...]:
    """What the seat on turn may say."""
    if options.bidding == "points":
        return "pass", *(word for word, points in POINTS.items() if points > highest(bids))
    return "pass", "call" if claimant(bids) is None else "grab"


@cache
def hear(
    options: Options, bids: Bids, seat: Seat, said: str
) -> tuple[Bids, Seat | None, Seat | None] | Refusal:
    """For one of the game's words: the bids with it, the next speaker, and the claimant."""
    for word in words(options, bids):
        if word == said:
            bids = (*bids, Spoke(seat, word))
            return bids, next_speaker(bids), claimant(bids)
    if said in POINTS and options.bidding == "points":
        return Refusal("bid_too_low", {"bid": highest(bids)})
    return Refusal("wrong_phase")


def next_speaker(bids: Bids) -> Seat | None:
    """None once the bidding is over."""
    if highest(bids) == 3:
        return None
    if len(bids) < SEATS:
        return (bids[-1].seat + 1) % SEATS
    if len(bids) == SEATS and grabs(bids):
        return next(bid.seat for bid in bids if bid.word == "call")
    return None


def claimant(bids: Bids) -> Seat | None:
    """The last seat to bid, call or grab, which is landlord if the bidding ends here."""
    return next((bid.seat for bid in reversed(bids) if bid.word != "pass"), None)


@cache
def highest(bids: Bids) -> int:
    return max((POINTS.get(bid.word, 0) for bid in bids), default=0)


@cache
def grabs(bids: Bids) -> int:
    return sum(bid.word == "grab" for bid in bids)
