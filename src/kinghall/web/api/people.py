"""The routes for friends, profiles, ranks and leaderboards."""

from datetime import date
from typing import get_args

from aiohttp import web
from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.config.schedule import Calendar
from kinghall.games.registry import GAMES
from kinghall.hall import Hall
from kinghall.players import boards, friends, honours, profiles, sanctions
from kinghall.players.friends import Bond
from kinghall.store.schema import players
from kinghall.store.store import Store
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import reply
from kinghall.world import Clock

_ID = "{id:[a-z0-9]{1,32}}"


class Acquaintance(Struct):
    id: str
    name: str
    avatar: int
    bond: Bond
    online: bool  # told only to friends


class FriendsScreen(Struct):
    friends: list[Acquaintance]  # and requests, either way
    recent: list[Acquaintance]


class PeopleRoutes:
    def __init__(
        self, auth: Authenticator, store: Store, clock: Clock, calendar: Calendar, hall: Hall
    ) -> None:
        self._auth = auth
        self._store = store
        self._clock = clock
        self._calendar = calendar
        self._hall = hall

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/friends", self._friends),
            web.post(f"/api/friends/{_ID}/ask", self._ask),
            web.post(f"/api/friends/{_ID}/part", self._part),
            web.get(f"/api/profiles/{_ID}", self._profile),
            web.get(f"/api/hands/{_ID}/honours", self._honours),
            web.get(f"/api/boards/{{kind:{'|'.join(get_args(boards.Kind))}}}", self._board),
        ]

    async def _friends(self, request: web.Request) -> web.Response:
        me = await self._auth.require_player(request)

        def look(connection: Connection) -> FriendsScreen:
            bonds, mates = friends.bonds(connection, me), friends.table_mates(connection, me)
            rows = connection.execute(
                select(players).filter_by(deleted_ms=None).where(players.c.id.in_([*bonds, *mates]))
            )
            known = {
                row.id: Acquaintance(row.id, row.name, row.avatar, bonds.get(row.id, "none"), False)
                for row in rows
            }
            return FriendsScreen(*([known[one] for one in ids if one in known] for ids in (bonds, mates)))

        screen = await self._store.read(look)
        for one in screen.friends:
            one.online = one.bond == "friend" and self._hall.is_online(one.id)
        return reply(screen)

    async def _ask(self, request: web.Request) -> web.Response:
        me, now_ms = await self._auth.require_player(request), self._clock.now_ms()
        await self._store.write(
            lambda connection: friends.ask(connection, me, request.match_info["id"], now_ms)
        )
        self._hall.refresh_lobby(request.match_info["id"])
        return await self._friends(request)

    async def _part(self, request: web.Request) -> web.Response:
        me = await self._auth.require_player(request)
        await self._store.write(lambda connection: friends.part(connection, me, request.match_info["id"]))
        self._hall.refresh_lobby(request.match_info["id"])
        return await self._friends(request)

    async def _profile(self, request: web.Request) -> web.Response:
        me, today = await self._auth.require_player(request), self._today()
        player_id = me if request.match_info["id"] == "me" else request.match_info["id"]
        return reply(
            await self._store.read(lambda connection: profiles.profile(connection, player_id, me, today))
        )

    async def _honours(self, request: web.Request) -> web.Response:
        me, hand_id = await self._auth.require_player(request), request.match_info["id"]
        return reply(await self._store.read(lambda connection: honours.of(connection, me, hand_id)))

    async def _board(self, request: web.Request) -> web.Response:
        me, today = await self._auth.require_player(request), self._today()
        kind = next(one for one in get_args(boards.Kind) if one == request.match_info["kind"])
        if (game := request.query.get("game", next(iter(GAMES)))) not in GAMES:
            raise web.HTTPNotFound

        def look(connection: Connection) -> boards.Board:
            among = [me, *friends.of(connection, me)] if "friends" in request.query else None
            return boards.board(
                connection, kind, game, today, me, among, sanctions.banned(self._clock.now_ms())
            )

        return reply(await self._store.read(look))

    def _today(self) -> date:
        return self._calendar.day(self._clock.now_ms())
