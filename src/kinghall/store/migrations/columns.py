"""Shorthand for migrations. Released migrations depend on it, so what it builds never changes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

WHOLE = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def create(name: str, *parts: Any) -> None:
    op.create_table(name, *parts, sqlite_strict=True)


def text(name: str, refers: str = "", *, key: bool = False, optional: bool = False) -> sa.Column[str]:
    keys = [sa.ForeignKey(refers)] if refers else []
    return sa.Column(name, sa.Text, *keys, primary_key=key, nullable=optional)


def whole(name: str, *, key: bool = False) -> sa.Column[int]:
    return sa.Column(name, WHOLE, primary_key=key, nullable=False, autoincrement=False)
