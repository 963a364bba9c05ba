"""Finding players, and what they hold."""

from itertools import islice

from msgspec import Struct
from sqlalchemy import Connection, Select, func, select

from kinghall.config.settings import Settings
from kinghall.players import names
from kinghall.rewards import statement
from kinghall.rewards.occasion import Occasion
from kinghall.rewards.statement import StatementScreen
from kinghall.store.schema import accounts, balances, players, seats
from kinghall.wallet import ledger

FOUND_SHOWN = 50
LONGEST_SEARCH = 40


class Found(Struct, frozen=True):
    id: str
    name: str
    username: str | None
    gold: int  # with what is at a table
    created_ms: int


class FoundScreen(Struct, frozen=True):
    found: list[Found]
    more: bool


class PurseScreen(Struct, frozen=True):
    owned: dict[str, int]
    at_table: int
    statement: StatementScreen


def listed() -> Select[str, str, str, int, int]:
    """The fields of `Found`, for everyone who has not been deleted."""
    gold = (balances.c.player_id == players.c.id) & (balances.c.asset == ledger.GOLD)
    return (
        select(
            players.c.id,
            players.c.name,
            accounts.c.username,
            func.coalesce(balances.c.amount, 0) + func.coalesce(seats.c.stack + seats.c.fee, 0),
            players.c.created_ms,
        )
        .select_from(
            players.outerjoin(accounts)
            .outerjoin(balances, gold)
            .outerjoin(seats, seats.c.player_id == players.c.id)
        )
        .where(players.c.deleted_ms.is_(None))
    )


def find(connection: Connection, typed: str) -> FoundScreen:
    """By any part of a name or a username, or the start of an id. The newest come first."""
    sought = names.searchable(" ".join(typed[:LONGEST_SEARCH].split()))
    newest = listed().order_by(players.c.created_ms.desc(), players.c.id)
    # Compared here, since SQLite knows the case of ASCII letters alone.
    with connection.execute(
        newest.with_only_columns(players.c.id, players.c.name, accounts.c.username)
    ) as rows:
        matching = (
            player_id
            for player_id, name, username in rows
            if player_id.startswith(sought) or sought in names.searchable(f"{name}\n{username or ''}")
        )
        ids = list(islice(matching, FOUND_SHOWN + 1))
    found = [Found(*row) for row in connection.execute(newest.where(players.c.id.in_(ids)))]
    return FoundScreen(found[:FOUND_SHOWN], len(found) > FOUND_SHOWN)


def purse(
    connection: Connection, now_ms: int, settings: Settings, player_id: str, before: int | None
) -> PurseScreen:
    owned = connection.execute(select(balances).filter_by(player_id=player_id))
    return PurseScreen(
        {row.asset: row.amount for row in owned if row.amount},
        connection.scalar(select(seats.c.stack + seats.c.fee).filter_by(player_id=player_id)) or 0,
        statement.look(Occasion(connection, settings, player_id, now_ms), before),
    )
