"""The double-entry ledger, and the only code that changes a balance."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, select

from kinghall.store.database import add_to, insert_new
from kinghall.store.schema import balances, entries, postings

GOLD = "gold"

# Only "player" has balance rows, so that no row is written by every hand.
Account: TypeAlias = Literal["player", "escrow", "mint", "sink", "house"]


class Leg(NamedTuple):
    account: Account
    amount: int
    player_id: str | None = None  # whose purse or escrow
    asset: str = GOLD


class Posted(NamedTuple):
    legs: tuple[Leg, ...]
    fresh: bool  # False when the key had been posted before: `legs` are then the stored ones


class ShortError(Exception):
    """A player has too little for this."""

    def __init__(self, player_id: str, asset: str = GOLD) -> None:
        super().__init__(player_id, asset)
        self.player_id = player_id
        self.asset = asset


def post(connection: Connection, key: str, legs: Iterable[Leg], at_ms: int) -> Posted:
    """Move coins, once for each key. A key starts with its reason: `settle:<hand>`."""
    checked = _checked(tuple(legs))
    if not insert_new(connection, postings, key=key, reason=key.partition(":")[0], at_ms=at_ms):
        return Posted(legs_of(connection, key), fresh=False)
    if checked:
        connection.execute(entries.insert(), [{"posting_key": key, **leg._asdict()} for leg in checked])
    changes: Counter[tuple[str, str]] = Counter()
    for leg in checked:
        if leg.account == "player" and leg.player_id is not None:
            changes[leg.player_id, leg.asset] += leg.amount
    # Always in one order, so that two transactions cannot wait for each other.
    for (player_id, asset), amount in sorted(changes.items()):
        _change_balance(connection, player_id, asset, amount)
    return Posted(checked, fresh=True)


def grant(connection: Connection, key: str, player_id: str, gold: int, at_ms: int) -> Posted:
    return post(connection, key, [Leg("mint", -gold), Leg("player", gold, player_id)], at_ms)


def legs_of(connection: Connection, key: str) -> tuple[Leg, ...]:
    query = select(*(entries.c[name] for name in Leg._fields)).filter_by(posting_key=key)
    return tuple(Leg(*row) for row in connection.execute(query.order_by(entries.c.id)))


def balance(connection: Connection, player_id: str, asset: str = GOLD) -> int:
    return connection.scalar(select(balances.c.amount).filter_by(player_id=player_id, asset=asset)) or 0


def _checked(legs: tuple[Leg, ...]) -> tuple[Leg, ...]:
    sums: Counter[str] = Counter()
    for leg in legs:
        if type(leg.amount) is not int:  # PostgreSQL would round a fraction
            raise ValueError(f"an amount must be a whole number: {leg}")
        if (leg.player_id is None) == (leg.account in ("player", "escrow")):
            raise ValueError(f"purses and escrow belong to a player, and nothing else does: {leg}")
        sums[leg.asset] += leg.amount
    if any(sums.values()):
        raise ValueError(f"legs must sum to zero in each asset: {dict(sums)}")
    return tuple(leg for leg in legs if leg.amount)


def _change_balance(connection: Connection, player_id: str, asset: str, amount: int) -> None:
    if amount >= 0:
        add_to(connection, balances, "amount", amount, player_id=player_id, asset=asset)
        return
    row = balances.update().filter_by(player_id=player_id, asset=asset).where(balances.c.amount >= -amount)
    if not connection.execute(row.values(amount=balances.c.amount + amount)).rowcount:
        raise ShortError(player_id, asset)
