"""The console's CSV files."""

from collections.abc import AsyncIterator, Sequence
from datetime import date
from typing import Any

import msgspec
from aiohttp import web
from sqlalchemy import select

from kinghall.store.host_log import Change
from kinghall.store.schema import entries, players, postings
from kinghall.store.schema.conduct import host_log
from kinghall.store.store import Store
from kinghall.upkeep.flows import Flows
from kinghall.web import csv_files
from kinghall.web.admin import purses
from kinghall.web.admin.console_routes import ID
from kinghall.web.csv_files import Rows, identifier, moment, text
from kinghall.world import DeniedError


class ExportRoutes:
    def __init__(self, store: Store, flows: Flows) -> None:
        self._store = store
        self._flows = flows

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/players.csv", self._players),
            web.get(f"/players/{ID}/statement.csv", self._statement),
            web.get("/gold.csv", self._gold),
            web.get("/log.csv", self._log),
        ]

    async def _players(self, request: web.Request) -> web.StreamResponse:
        pages = (
            [
                (identifier(one), text(name), text(user), gold, moment(at))
                for one, name, user, gold, at in rows
            ]
            async for rows in csv_files.paged(self._store, purses.listed(), players.c.id)
        )
        return await csv_files.send(request, "players", "id,name,username,gold,joined_utc", pages)

    async def _statement(self, request: web.Request) -> web.StreamResponse:
        player_id = request.match_info["id"]
        query = (
            select(entries.c.id, postings, entries.c.asset, entries.c.amount)
            .select_from(entries.join(postings))
            .where(entries.c.player_id == player_id, entries.c.account == "player")
        )
        pages = (
            [(moment(row.at_ms), row.reason, row.asset, row.amount, row.key) for row in rows]
            async for rows in csv_files.paged(self._store, query, entries.c.id)
        )
        return await csv_files.send(
            request, f"statement-{player_id}", "time_utc,reason,asset,amount,posting", pages
        )

    async def _gold(self, request: web.Request) -> web.StreamResponse:
        flows, whole = await self._flows.since(date.min)
        if not whole:
            raise DeniedError("still_summing")

        async def pages() -> AsyncIterator[Rows]:
            yield map(msgspec.structs.astuple, flows)

        return await csv_files.send(request, "gold", "day,source,made,spent", pages())

    async def _log(self, request: web.Request) -> web.StreamResponse:
        query = select(host_log.c.number, host_log.c.body)
        pages = (map(_logged, rows) async for rows in csv_files.paged(self._store, query, host_log.c.number))
        return await csv_files.send(request, "log", "time_utc,id,action,players,reason,details,undoes", pages)


def _logged(row: Any) -> Sequence[object]:
    change = msgspec.json.decode(row.body, type=Change)
    return (
        moment(change.at_ms),
        identifier(change.id),
        change.action,
        identifier(" ".join(change.player_ids)),
        text(change.reason),
        " ".join(f"{name}={value}" for name, value in change.details.items()),
        identifier(change.undoes or ""),
    )
