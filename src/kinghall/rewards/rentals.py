"""Tables and win effects. Each is held as days, which start to run when it is first put on."""

from typing import cast, get_args

from kinghall.config.rewards import Effect, Rental, Surface
from kinghall.config.schedule import HOUR_MS
from kinghall.rewards.occasion import Claim, Occasion, Outcome
from kinghall.wallet import ledger
from kinghall.world import DeniedError

RENTALS: tuple[Rental, ...] = get_args(Rental)
MOST_DAYS = 3_650  # started at once, so that a host's huge grant cannot overflow the clock


class WearRental(Claim, frozen=True):
    """Puts it on in place of any other of its kind, or takes it off. Its days run on either way."""

    rental: Rental
    on: bool


def wear(now: Occasion, claim: WearRental) -> Outcome:
    if not claim.on:
        now.put(f"worn {claim.rental}", 0)
        return Outcome()
    _start_days(now, claim.rental)
    if claim.rental not in running(now):
        raise DeniedError("too_few", asset=claim.rental, needs=1)
    for other in RENTALS:
        if _kind(other) == _kind(claim.rental):
            now.put(f"worn {other}", int(other == claim.rental))
    return Outcome()


def running(now: Occasion) -> dict[Rental, int]:
    """When each ends."""
    return {rental: until_ms for rental in RENTALS if (until_ms := now.get(f"rented {rental}")) > now.now_ms}


def table(now: Occasion) -> Surface | None:
    return cast(Surface | None, _in_use(now, "table"))


def effect(now: Occasion) -> Effect | None:
    return cast(Effect | None, _in_use(now, "effect"))


def _start_days(now: Occasion, rental: Rental) -> None:
    if days := min(ledger.balance(now.connection, now.player_id, rental), MOST_DAYS):
        now.pay(now.key("use", rental, now.get(f"used {rental}")), cost={rental: days})
        now.add(f"used {rental}")
        now.put(f"rented {rental}", max(now.now_ms, now.get(f"rented {rental}")) + days * 24 * HOUR_MS)


def _in_use(now: Occasion, kind: str) -> str | None:
    worn = (rental for rental in running(now) if _kind(rental) == kind and now.get(f"worn {rental}"))
    return next((rental.removeprefix(f"{kind}_") for rental in worn), None)


def _kind(rental: Rental) -> str:
    return rental.partition("_")[0]
