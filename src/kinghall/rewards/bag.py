"""道具: the items that are used from the bag. None of them reaches a table's rules."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kinghall.config.rewards import Back, Rental
from kinghall.players import names
from kinghall.rewards import rentals
from kinghall.rewards.occasion import MINUTE_MS, Claim, Occasion, Ordinal, Outcome
from kinghall.store.schema import players
from kinghall.wallet import ledger
from kinghall.world import DeniedError


class UseItem(Claim, frozen=True):
    """Starts the item's time, or adds to it."""

    item: Literal["counter", "double"]
    number: Ordinal


class Rename(Claim, frozen=True):
    name: Annotated[str, Meta(max_length=200)]
    number: Ordinal


class WearBack(Claim, frozen=True):
    back: Back | None


class BagScreen(Struct, frozen=True, kw_only=True):
    numbers: dict[str, int]  # of the next use of counter, double and rename
    counter_minutes: int
    double_minutes: int
    longest_name: int
    rented: dict[Rental, int]  # when each ends


def look(now: Occasion) -> BagScreen:
    return BagScreen(
        numbers={item: now.get(f"used {item}") for item in ("counter", "double", "rename")},
        counter_minutes=now.rules.items.counter_minutes,
        double_minutes=now.rules.items.double_minutes,
        longest_name=names.LONGEST,
        rented=rentals.running(now),
    )


def use(now: Occasion, claim: UseItem) -> Outcome:
    if earlier := now.repeat(key := now.key("use", claim.item, claim.number)):
        return earlier
    _count_use(now, claim.item, claim.number)
    items = now.rules.items
    minutes = items.counter_minutes if claim.item == "counter" else items.double_minutes
    now.put(claim.item, max(now.now_ms, now.get(claim.item)) + minutes * MINUTE_MS)
    return now.pay(key, cost={claim.item: 1})


def rename(now: Occasion, claim: Rename) -> Outcome:
    if earlier := now.repeat(key := now.key("use", "rename", claim.number)):
        return earlier
    if (name := names.clean(claim.name)) is None:
        raise DeniedError("bad_name", longest=names.LONGEST)
    _count_use(now, "rename", claim.number)
    change = players.update().filter_by(id=now.player_id).where(players.c.name != name).values(name=name)
    if not now.connection.execute(change).rowcount:
        raise DeniedError("same_name")
    return now.pay(key, cost={"rename": 1})


def wear(now: Occasion, claim: WearBack) -> Outcome:
    if claim.back is not None and not ledger.balance(now.connection, now.player_id, claim.back):
        raise DeniedError("too_few", asset=claim.back, needs=1)
    now.connection.execute(players.update().filter_by(id=now.player_id).values(card_back=claim.back))
    return Outcome()


def _count_use(now: Occasion, item: str, number: int) -> None:
    if number != now.get(f"used {item}"):
        raise DeniedError("expired")
    now.add(f"used {item}")
