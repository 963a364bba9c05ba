"""Checks that the ledger adds up. Each yields one sentence for each fault."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, func, select

from kinghall.store.schema import balances, entries, seats

_SUM = func.sum(entries.c.amount)


def faults(connection: Connection) -> Iterator[str]:
    yield from _unbalanced_postings(connection)
    yield from _wrong_balances(connection)
    yield from _wrong_escrow(connection)


def _unbalanced_postings(connection: Connection) -> Iterator[str]:
    group = (entries.c.posting_key, entries.c.asset)
    for key, asset, total in connection.execute(select(*group, _SUM).group_by(*group).having(_SUM != 0)):
        yield f"posting {key} sums to {total} {asset}, not to zero"


def _wrong_balances(connection: Connection) -> Iterator[str]:
    entered = _totals(connection, "player")
    kept = Counter({(row.player_id, row.asset): row.amount for row in connection.execute(select(balances))})
    for player_id, asset in _differences(entered, kept):
        amount, total = kept[player_id, asset], entered[player_id, asset]
        yield f"player {player_id} has {amount} {asset}, but their entries come to {total}"


def _wrong_escrow(connection: Connection) -> Iterator[str]:
    entered = _totals(connection, "escrow")
    held = Counter(
        {(row.player_id, "gold"): row.stack + row.fee for row in connection.execute(select(seats))}
    )
    for player_id, asset in _differences(entered, held):
        amount, total = held[player_id, asset], entered[player_id, asset]
        yield f"player {player_id} has {total} {asset} in escrow, but their seat holds {amount}"


def _totals(connection: Connection, account: str) -> Counter[tuple[str, str]]:
    group = (entries.c.player_id, entries.c.asset)
    rows = connection.execute(select(*group, _SUM).filter_by(account=account).group_by(*group))
    return Counter({(player_id, asset): int(total) for player_id, asset, total in rows})


def _differences(one: Counter[tuple[str, str]], other: Counter[tuple[str, str]]) -> list[tuple[str, str]]:
    return sorted((key for key in one.keys() | other.keys() if one[key] != other[key]), key=str)
