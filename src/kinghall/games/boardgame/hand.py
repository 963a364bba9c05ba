"""What a game on any board keeps besides its position, and what it pays."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from kinghall.games.boardgame.view import Offer, Outcome
from kinghall.games.rules import MalformedError, Result, Seat, Setup
from kinghall.games.stakes import limit

SEATS = 2


class BoardHand(Struct, frozen=True, kw_only=True):
    setup: Setup[Any]  # its options have `take_back`
    decision: int = 0  # rises with each move and each take-back
    offers: tuple[Offer, ...] = ()
    offer: Offer | None = None
    outcome: Outcome | None = None


def require_two_seats(setup: Setup[Any]) -> None:
    if setup.seats != SEATS:
        raise MalformedError(f"this game has {SEATS} seats, not {setup.seats}")


def pay(
    setup: Setup[Any], outcome: Outcome, counters: Callable[[Seat], dict[str, int]], *, was_contest: bool
) -> Result:
    """The loser pays the winner the base. A draw has no first place, so that it counts as nobody's win."""
    seats, base, winner = range(SEATS), setup.base, outcome.winner
    gains = [0 if winner is None else base if seat == winner else -base for seat in seats]
    return Result(
        net=limit(gains, setup.stacks),
        sides=tuple(seats),
        places=tuple(1 if seat == winner else 2 for seat in seats),
        reason=outcome.reason,
        counters=tuple(counters(seat) | {"draws": int(winner is None)} for seat in seats),
        unplayed=frozenset(() if was_contest else seats),
    )
