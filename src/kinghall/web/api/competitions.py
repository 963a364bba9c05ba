"""The routes for a competition's entrants, and for anyone else who has its link."""

from typing import cast

from aiohttp import web
from sqlalchemy import Connection

from kinghall.competitions import keeping
from kinghall.competitions.entering import EntrantRequest, SignUp
from kinghall.competitions.service import CompetitionService
from kinghall.players import sanctions
from kinghall.store.store import Store
from kinghall.web.api import competition_screens as screens
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import body_of, reply
from kinghall.world import Clock

_ONE = "/api/competitions/{id:[a-z0-9]{1,32}}"


class CompetitionRoutes:
    def __init__(self, auth: Authenticator, store: Store, clock: Clock, service: CompetitionService) -> None:
        self._auth = auth
        self._store = store
        self._clock = clock
        self._service = service

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/competitions", self._list),
            web.get(_ONE, self._page),
            web.post(_ONE, self._serve),
        ]

    async def _list(self, request: web.Request) -> web.Response:
        """The host's, and those of clubs that the player is entered in."""
        me = await self._auth.require_player(request)

        def look(connection: Connection) -> screens.Posters:
            entered = [
                keeping.load(connection, one) for one in keeping.entered_by(connection, me)[: keeping.LISTED]
            ]
            everything = [*(one for one in entered if one.club_id), *keeping.of_club(connection, "")]
            everything.sort(key=lambda one: (one.is_over, -one.made_ms))
            return screens.Posters([screens.poster(one, me) for one in everything])

        return reply(await self._store.read(look))

    async def _page(self, request: web.Request) -> web.Response:
        me, now_ms, name = (
            await self._auth.require_player(request),
            self._clock.now_ms(),
            request.match_info["id"],
        )
        response = reply(
            await self._store.read(lambda db: screens.page(db, keeping.load(db, name), me, now_ms))
        )
        response.enable_compression()  # pages ask every few seconds
        return response

    async def _serve(self, request: web.Request) -> web.Response:
        me, now_ms = await self._auth.require_player(request), self._clock.now_ms()
        asked = await body_of(request, cast("type[EntrantRequest]", EntrantRequest))
        if isinstance(asked, SignUp):
            await self._store.read(lambda connection: sanctions.require_voice(connection, me, now_ms))
        await self._service.serve(request.match_info["id"], me, asked)
        return await self._page(request)
