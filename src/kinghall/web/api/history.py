"""The routes for a player's hands, their replays, and the copy of their data."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import web
from sqlalchemy import Connection

from kinghall.history import replays
from kinghall.history.outcomes import outcome
from kinghall.players import erasure
from kinghall.players.throttle import Throttle
from kinghall.store.store import Store
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import reply
from kinghall.world import DeniedError, World

_ID = "{id:[a-z0-9]{1,32}}"


class HistoryRoutes:
    def __init__(self, auth: Authenticator, store: Store, world: World) -> None:
        self._auth = auth
        self._store = store
        self._world = world
        self._exports = Throttle(world.clock, free_guesses=3, seconds_a_guess=600)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/hands", self._list),
            web.get(f"/api/hands/before/{{ms:[0-9]{{1,15}}}}/{_ID}", self._list),
            web.get(f"/api/hands/{_ID}", self._replay),
            web.get(f"/api/hands/{_ID}/outcome", self._outcome),
            web.get(f"/api/hands/{_ID}/record", self._record),
            web.post(f"/api/hands/{_ID}/share", self._share),
            web.get(f"/api/replays/{_ID}", self._shared),
            web.get("/api/account/export", self._export),
        ]

    async def _list(self, request: web.Request) -> web.Response:
        me, at = await self._auth.require_player(request), request.match_info
        before = (int(at["ms"]), at["id"]) if at else None
        return reply(await self._store.read(lambda connection: replays.past_hands(connection, me, before)))

    async def _replay(self, request: web.Request) -> web.Response:
        return reply(await self._about_hand(request, replays.own_replay))

    async def _outcome(self, request: web.Request) -> web.Response:
        me, hand_id = await self._auth.require_player(request), request.match_info["id"]
        return reply(await self._store.read(lambda connection: outcome(connection, me, hand_id)))

    async def _record(self, request: web.Request) -> web.Response:
        body = msgspec.json.encode(await self._about_hand(request, replays.own_record)) + b"\n"
        return web.Response(body=body, headers=_attachment(f"kinghall-{request.match_info['id']}.jsonl"))

    async def _share(self, request: web.Request) -> web.Response:
        me, hand_id = await self._auth.require_player(request), request.match_info["id"]
        token, now_ms = self._world.new_id() + self._world.new_id(), self._world.clock.now_ms()
        return reply(
            {"token": await self._store.write(lambda db: replays.share(db, me, hand_id, token, now_ms))}
        )

    async def _shared(self, request: web.Request) -> web.Response:
        await self._auth.require_player(request)
        token, now_ms = request.match_info["id"], self._world.clock.now_ms()
        return reply(
            await self._store.read(lambda connection: replays.shared_replay(connection, token, now_ms))
        )

    async def _export(self, request: web.Request) -> web.StreamResponse:
        """One line about the player, then their hands: a page at a time, so that others can read too."""
        me, now_ms = await self._auth.require_player(request), self._world.clock.now_ms()
        self._exports.charge(me)
        before: tuple[int, str] | None = None

        def next_page(connection: Connection) -> tuple[replays.PastHands, list[Any]]:
            page, records = replays.past_hands(connection, me, before), []
            for hand in page.hands:
                with suppress(DeniedError):  # aborted, or not open yet
                    records.append(replays.own_record(connection, me, hand.id, now_ms))
            return page, records

        response, lines = (
            web.StreamResponse(headers=_attachment("kinghall-my-data.jsonl")),
            msgspec.json.Encoder().encode_lines,
        )
        await response.prepare(request)
        with suppress(ConnectionError):
            await response.write(
                lines([await self._store.read(lambda connection: erasure.copy(connection, me))])
            )
            while True:
                page, records = await self._store.read(next_page)
                await response.write(lines(records))
                if not page.more:
                    break
                before = page.hands[-1].ended_ms, page.hands[-1].id
        return response

    async def _about_hand(
        self, request: web.Request, look: Callable[[Connection, str, str, int], object]
    ) -> object:
        me, now_ms = await self._auth.require_player(request), self._world.clock.now_ms()
        return await self._store.read(
            lambda connection: look(connection, me, request.match_info["id"], now_ms)
        )


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Type": "application/jsonl", "Content-Disposition": f'attachment; filename="{name}"'}
