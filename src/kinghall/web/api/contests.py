"""The route for the programme of tournaments and duplicate. Entering one is a matter for the socket."""

from aiohttp import web

from kinghall.config.settings import Settings
from kinghall.matches.programme import programme
from kinghall.store.store import Store
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import reply
from kinghall.world import Clock


def contest_routes(auth: Authenticator, store: Store, clock: Clock, settings: Settings) -> list[web.RouteDef]:
    async def show(request: web.Request) -> web.Response:
        me, now_ms = await auth.require_player(request), clock.now_ms()
        return reply(await store.read(lambda connection: programme(connection, settings, me, now_ms)))

    return [web.get("/api/programme", show)]
