"""The routes by which a player sees and changes what is their own, and signs a TV in and out."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from kinghall.players import guests, naming, pairing, sessions, tallies
from kinghall.players.persona import BOUGHT_AVATARS
from kinghall.store.store import Store
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import body_of, denial, reply, signed_out
from kinghall.world import World


class _Avatar(Struct, forbid_unknown_fields=True):
    avatar: Annotated[int, Meta(ge=0, le=max(BOUGHT_AVATARS))]


class _FirstName(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]


class ProfileRoutes:
    def __init__(self, auth: Authenticator, store: Store, world: World) -> None:
        self._auth = auth
        self._store = store
        self._world = world

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/tallies", self._tallies),
            web.post("/api/avatar", self._choose_avatar),
            web.post("/api/name", self._choose_first_name),
            web.post("/api/pairing", self._offer_code),
            web.get("/api/pairing/{code:[a-z0-9]{1,32}}", self._code_status),
            web.post("/api/pairing/{code:[a-z0-9]{1,32}}", self._confirm_code),
            web.post("/api/sign-out", self._sign_out),
        ]

    async def _tallies(self, request: web.Request) -> web.Response:
        player_id = await self._auth.require_player(request)
        return reply(await self._store.read(lambda connection: tallies.of(connection, player_id)))

    async def _choose_avatar(self, request: web.Request) -> web.Response:
        player_id, chosen = await self._auth.require_player(request), await body_of(request, _Avatar)
        await self._store.write(lambda connection: guests.choose_avatar(connection, player_id, chosen.avatar))
        return reply(chosen)

    async def _choose_first_name(self, request: web.Request) -> web.Response:
        me, typed = await self._auth.require_player(request), await body_of(request, _FirstName)
        return reply({"name": await self._store.write(lambda db: naming.choose_first(db, me, typed.name))})

    async def _offer_code(self, request: web.Request) -> web.Response:
        await self._auth.require_player(request)
        code, now_ms = self._world.new_id(), self._world.clock.now_ms()
        token_hash, network = sessions.hashed(self._auth.token(request)), self._auth.network(request)
        await self._store.write(
            lambda connection: pairing.offer(connection, code, token_hash, network, now_ms)
        )
        return reply({"code": code})

    async def _code_status(self, request: web.Request) -> web.Response:
        if await self._auth.holder(request) is None:  # by now a TV may be the player who confirmed
            raise signed_out()
        code, network, now_ms = (
            request.match_info["code"],
            self._auth.network(request),
            self._world.clock.now_ms(),
        )
        return reply(
            await self._store.read(lambda connection: pairing.status(connection, code, network, now_ms))
        )

    async def _confirm_code(self, request: web.Request) -> web.Response:
        player_id = await self._auth.require_player(request)
        code, now_ms = request.match_info["code"], self._world.clock.now_ms()
        if not await self._store.write(
            lambda connection: pairing.confirm(connection, code, player_id, now_ms)
        ):
            raise denial("expired")
        return reply({})

    async def _sign_out(self, request: web.Request) -> web.Response:
        player_id, session_id = (
            await self._auth.require_player(request),
            sessions.id_of(self._auth.token(request)),
        )
        await self._store.write(lambda connection: sessions.end(connection, player_id, session_id))
        return reply({})
