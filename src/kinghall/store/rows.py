"""Many rows in one statement. Each statement gives up the interpreter's lock, and has to win it back."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal, TypeAlias

from sqlalchemy import Connection, Table

from kinghall.store.statement import execute

OnConflict: TypeAlias = Literal["fail", "keep", "overwrite", "add"]

# Every length is a statement that the driver keeps prepared, so the long ones go in steps.
STEP_ROWS, MOST_ROWS = 32, 256


class Rows:
    """An INSERT of these columns, or of all. With "overwrite" or "add", a write must name a key only once."""

    def __init__(
        self, table: Table, columns: Sequence[str] | None = None, on_conflict: OnConflict = "fail"
    ) -> None:
        names = list(columns or table.c.keys())
        self._width = len(names)
        self._head = f'INSERT INTO "{table.name}" ({_listed(names)}) VALUES '
        self._tail = _conflict_clause(table, names, on_conflict)
        self._returning = f" RETURNING {_listed(table.primary_key.columns.keys())}"
        self._sql: dict[tuple[str, int], str] = {}

    def write(self, connection: Connection, rows: Sequence[Sequence[object]]) -> int:
        """In their order. Returns the number of rows inserted or changed."""
        changed = 0
        for sql, values in self._statements(connection, rows):
            changed += execute(connection, sql, values, fetch=False)
        return changed

    def keys_written(
        self, connection: Connection, rows: Sequence[Sequence[object]]
    ) -> set[tuple[object, ...]]:
        """Like `write`, but says which."""
        keys = set()
        for sql, values in self._statements(connection, rows):
            keys.update(execute(connection, sql + self._returning, values, fetch=True))
        return keys

    def _statements(
        self, connection: Connection, rows: Sequence[Sequence[object]]
    ) -> Iterator[tuple[str, list[object]]]:
        dialect, start = connection.dialect.name, 0
        while left := len(rows) - start:
            size = left if left <= STEP_ROWS else min(left - left % STEP_ROWS, MOST_ROWS)
            sql = self._sql.get((dialect, size)) or self._spell(dialect, size)
            yield sql, [*chain.from_iterable(rows[start : start + size])]
            start += size

    def _spell(self, dialect: str, number: int) -> str:
        row = "(" + ",".join(["?" if dialect == "sqlite" else "%s"] * self._width) + ")"
        sql = self._sql[dialect, number] = self._head + ",".join([row] * number) + self._tail
        return sql


def _conflict_clause(table: Table, columns: Sequence[str], on_conflict: OnConflict) -> str:
    if on_conflict in ("fail", "keep"):
        return " ON CONFLICT DO NOTHING" if on_conflict == "keep" else ""
    key = table.primary_key.columns.keys()
    changes = [
        f'"{name}" = excluded."{name}"' + (f' + "{table.name}"."{name}"' if on_conflict == "add" else "")
        for name in columns
        if name not in key
    ]
    return f" ON CONFLICT ({_listed(key)}) DO UPDATE SET {', '.join(changes)}"


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
