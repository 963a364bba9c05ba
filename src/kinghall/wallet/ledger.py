"""The double-entry ledger, and the only code that changes a balance."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, select

from kinghall.store.rows import Rows
from kinghall.store.schema import balances, entries, postings
from kinghall.store.statement import Statement, among

GOLD = "gold"

# Only "player" has balance rows, so that no row is written by every hand.
Account: TypeAlias = Literal["player", "escrow", "mint", "sink", "house"]


class Leg(NamedTuple):
    account: Account
    amount: int
    player_id: str | None = None  # whose purse or escrow
    asset: str = GOLD


class Posting(NamedTuple):
    key: str  # it starts with the reason: `settle:<hand>`
    legs: Sequence[Leg]
    at_ms: int


Purse: TypeAlias = tuple[str, str]  # a player and an asset

_POST, _POST_ONCE = Rows(postings), Rows(postings, on_conflict="keep")
_ENTER = Rows(entries, ("posting_key", *Leg._fields))
_POSTED = Statement(select(postings.c.key).where(among(postings.c.key, "keys")))
_LEGS = Statement(
    select(*(entries.c[name] for name in Leg._fields))
    .filter_by(posting_key=bindparam("key"))
    .order_by(entries.c.id)
)
_BALANCE = Statement(
    select(balances.c.amount).filter_by(player_id=bindparam("player"), asset=bindparam("of"))
)
# An expression for the asset, or SQLite would walk the board's index of everyone's gold.
_BALANCES = Statement(
    select(balances.c.player_id, balances.c.amount).where(
        among(balances.c.player_id, "players"), balances.c.asset + "" == bindparam("of")
    )
)
_SET_BALANCES = Rows(balances, on_conflict="overwrite")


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
    """Move coins, once for each key."""
    posting = Posting(key, _checked(legs), at_ms)
    if not _POST_ONCE.write(connection, [_heading(posting)]):
        return Posted(legs_of(connection, key), fresh=False)
    _enter(connection, [posting])
    return Posted(tuple(posting.legs), fresh=True)


def post_new(connection: Connection, new: Iterable[Posting]) -> dict[Purse, int]:
    """Many at once, and the balances that they leave. The database refuses a key that it has."""
    checked = [Posting(key, _checked(legs), at_ms) for key, legs, at_ms in new]
    _POST.write(connection, [_heading(posting) for posting in checked])
    return _enter(connection, checked)


def posted(connection: Connection, keys: Sequence[str]) -> set[str]:
    return {key for (key,) in _POSTED.rows(connection, keys=keys)}


def grant(connection: Connection, key: str, player_id: str, gold: int, at_ms: int) -> Posted:
    return post(connection, key, [Leg("mint", -gold), Leg("player", gold, player_id)], at_ms)


def legs_of(connection: Connection, key: str) -> tuple[Leg, ...]:
    return tuple(Leg(*row) for row in _LEGS.rows(connection, key=key))


def balance(connection: Connection, player_id: str, asset: str = GOLD) -> int:
    return _BALANCE.value(connection, player=player_id, of=asset) or 0


def balances_of(connection: Connection, player_ids: Sequence[str], asset: str = GOLD) -> dict[str, int]:
    return dict.fromkeys(player_ids, 0) | dict(_BALANCES.rows(connection, players=player_ids, of=asset))


def _checked(legs: Iterable[Leg]) -> list[Leg]:
    moving: list[Leg] = []
    sums: dict[str, int] = {}
    for leg in legs:
        account, amount, player_id, asset = leg
        if type(amount) is not int:  # PostgreSQL would round a fraction
            raise ValueError(f"an amount must be a whole number: {leg}")
        if (player_id is None) == (account in ("player", "escrow")):
            raise ValueError(f"purses and escrow belong to a player, and nothing else does: {leg}")
        if amount:
            sums[asset] = sums.get(asset, 0) + amount
            moving.append(leg)
    if any(sums.values()):
        raise ValueError(f"legs must sum to zero in each asset: {sums}")
    return moving


def _heading(posting: Posting) -> tuple[str, str, int]:
    return posting.key, posting.key.partition(":")[0], posting.at_ms


def _enter(connection: Connection, new: Sequence[Posting]) -> dict[Purse, int]:
    rows = [(posting.key, *leg) for posting in new for leg in posting.legs]
    _ENTER.write(connection, rows)
    changes: defaultdict[str, defaultdict[str, int]] = defaultdict(lambda: defaultdict(int))
    for _, account, amount, player_id, asset in rows:
        if account == "player" and player_id is not None:
            changes[asset][player_id] += amount
    left = {
        (player_id, asset): amount + by_player[player_id]
        for asset, by_player in changes.items()
        for player_id, amount in balances_of(connection, list(by_player), asset).items()
    }
    # Always in one order, so that two transactions cannot wait for each other.
    in_order = sorted([(*purse, amount) for purse, amount in left.items()])
    for player_id, asset, amount in in_order:
        if amount < 0:
            raise ShortError(player_id, asset)
    _SET_BALANCES.write(connection, in_order)
    return left
