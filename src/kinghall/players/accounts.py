"""Accounts: a guest who has added a user name and a password, and keeps everything."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from kinghall.players import credentials
from kinghall.store.database import insert_new
from kinghall.store.schema import accounts
from kinghall.world import DeniedError


class Account(NamedTuple):
    player_id: str
    username: str
    folded: str
    password_hash: str
    recovery_hash: str


def of(connection: Connection, player_id: str) -> Account | None:
    row = connection.execute(select(accounts).filter_by(player_id=player_id)).first()
    return None if row is None else Account(*row)


def named(connection: Connection, typed: str) -> Account | None:
    row = connection.execute(select(accounts).filter_by(folded=credentials.folded(typed))).first()
    return None if row is None else Account(*row)


def register(connection: Connection, account: Account) -> None:
    """Sent again for the same recovery code, it takes the place of the first try."""
    first_try = {"player_id": account.player_id, "recovery_hash": account.recovery_hash}
    connection.execute(accounts.delete().filter_by(**first_try))
    if not insert_new(connection, accounts, **account._asdict()):
        raise DeniedError("has_account" if of(connection, account.player_id) else "username_taken")


def change_keys(connection: Connection, before: Account, password_hash: str, recovery_hash: str) -> None:
    """Only if nobody has changed them meanwhile, so that a recovery code works once."""
    unchanged = accounts.c.recovery_hash.in_([before.recovery_hash, recovery_hash])
    change = accounts.update().filter_by(player_id=before.player_id).where(unchanged)
    if not connection.execute(
        change.values(password_hash=password_hash, recovery_hash=recovery_hash)
    ).rowcount:
        raise DeniedError("wrong_password")
