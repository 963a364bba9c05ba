"""SQL that runs for every action or hand. SQLAlchemy's own way to run it costs many times more."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import BindParameter, ClauseElement, ColumnElement, Connection, bindparam
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import NullType

_NAMED_SQLITE = sqlite.dialect(paramstyle="named")


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    as_json: list[str]


class Statement:
    """Compiled once for each dialect, and run on the driver's own cursor. Rows are plain tuples.

    Values go by their `bindparam` names. An INSERT takes `columns`, or else every column of its table.
    """

    def __init__(self, clause: ClauseElement, columns: Sequence[str] | None = None) -> None:
        self._clause = clause
        self._columns = columns
        self._compiled: dict[str, _Compiled] = {}

    def run(self, connection: Connection, /, **values: object) -> int:
        """Returns the number of rows changed."""
        changed: int = self._execute(connection, values, fetch=False)
        return changed

    def rows(self, connection: Connection, /, **values: object) -> list[Any]:
        rows: list[Any] = self._execute(connection, values, fetch=True)
        return rows

    def value(self, connection: Connection, /, **values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self._execute(connection, values, fetch=True)
        return rows[0][0] if rows else None

    def _execute(self, connection: Connection, values: dict[str, object], *, fetch: bool) -> Any:
        sql, constants, as_json = self._compiled.get(connection.dialect.name) or self._compile(connection)
        for name in as_json:
            values[name] = msgspec.json.encode(values[name]).decode()
        return execute(connection, sql, constants | values if constants else values, fetch=fetch)

    def _compile(self, connection: Connection) -> _Compiled:
        name = connection.dialect.name
        dialect = _NAMED_SQLITE if name == "sqlite" else connection.dialect
        compiled = self._clause.compile(dialect=dialect, column_keys=self._columns)
        assert isinstance(compiled, SQLCompiler)
        binds = compiled.bind_names.items()
        self._compiled[name] = _Compiled(
            compiled.string,
            {key: bind.value for bind, key in binds if not bind.required},
            list({key for bind, key in binds if name == "sqlite" and isinstance(bind.type, _List)}),
        )
        return self._compiled[name]


def execute(
    connection: Connection, sql: str, values: Mapping[str, object] | Sequence[object], *, fetch: bool
) -> Any:
    """The rows, or the number of rows changed."""
    driver: Any = connection.connection.dbapi_connection
    try:
        cursor = driver.execute(sql, values)
        return cursor.fetchall() if fetch else cursor.rowcount
    except connection.dialect.loaded_dbapi.Error as error:
        base = connection.dialect.loaded_dbapi.Error
        raise DBAPIError.instance(sql, None, error, base, dialect=connection.dialect) from None


def among(column: ColumnElement[Any], name: str) -> ColumnElement[bool]:
    """`column IN name`, for a `Statement` that is given a list of any length."""
    values: BindParameter[Any] = bindparam(name, type_=_List())
    return _Among(column, values).as_comparison(1, 2)


class _List(NullType):
    pass


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _spell_among(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(one, **options) for one in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"{column} IN (SELECT value FROM json_each({values}))"
    return f"{column} = ANY({values})"
