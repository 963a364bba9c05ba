"""CSV files that a spreadsheet opens as they were meant: no formula runs, and no name turns into a number."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, TypeAlias, TypeVar

from aiohttp import web
from sqlalchemy import ColumnElement, Connection, Select

from kinghall.store.store import Store

T = TypeVar("T")

PAGE_ROWS = 1_000

Rows: TypeAlias = Iterable[Sequence[object]]

# Whatever starts with no letter, and the words that are read as a truth value, a date or money.
_MISREAD = re.compile(
    r"[\W\d_]|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|usd|cny|r)[a-z]*\W*\d"
    r"|[〇一二三四五六七八九十]+[年月时]",
    re.IGNORECASE,
)


def text(typed: str | None) -> str:
    """An apostrophe in front keeps it text."""
    return f"'{typed}" if typed and _MISREAD.match(typed) else typed or ""


def identifier(name: str) -> str:
    return f"'{name}" if re.fullmatch(r"\d+(e\d+)?", name) else name


def moment(at_ms: int) -> str:
    return f"{datetime.fromtimestamp(at_ms // 1000, UTC):%Y-%m-%d %H:%M:%S}"


def in_language(request: web.Request, chinese: T, english: T) -> T:
    return english if request.query.get("language") == "en" else chinese


async def send_rows(request: web.Request, name: str, heads: str, rows: Rows) -> web.StreamResponse:
    async def one_page() -> AsyncIterator[Rows]:
        yield rows

    return await send(request, name, heads, one_page())


async def send(request: web.Request, name: str, heads: str, pages: AsyncIterator[Rows]) -> web.StreamResponse:
    headers = {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": f'attachment; filename="{name}.csv"',
    }
    response = web.StreamResponse(headers=headers)
    await response.prepare(request)
    if request.method == "HEAD":
        return response
    try:
        await response.write(f"\ufeff{heads}\r\n".encode())  # without the mark, Excel garbles Chinese
        async for rows in pages:
            csv.writer(page := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
            await response.write(page.getvalue().encode())
    except ConnectionError:
        pass  # the host gave up
    return response


async def paged(
    store: Store, query: Select[*tuple[Any, ...]], key: ColumnElement[Any]
) -> AsyncIterator[Sequence[Any]]:
    """In short reads, between which the hall's own go on. The key is the first column."""
    page = first = query.order_by(key).limit(PAGE_ROWS)

    def read(connection: Connection) -> Sequence[Any]:
        return connection.execute(page).all()

    while rows := await store.read(read):
        yield rows
        page = first.where(key > rows[-1][0])
