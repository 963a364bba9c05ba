"""Every route of the hall. Only /healthz is public."""

from aiohttp import web

from kinghall.hall.hall import Hall
from kinghall.players import tallies
from kinghall.store.store import Store
from kinghall.web.door import Door
from kinghall.web.site import STATIC, Site
from kinghall.web.socket import Sockets
from kinghall.world import Clock

MAX_BODY_BYTES = 4096


def application(hall: Hall, door: Door, site: Site, store: Store, clock: Clock) -> web.Application:
    async def health(_request: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def own_tallies(request: web.Request) -> web.Response:
        player_id = await door.require_player(request)
        return web.json_response(await store.read(lambda connection: tallies.of(connection, player_id)))

    sockets = Sockets(hall, door, clock, site.build)
    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.add_routes(
        [
            web.get("/", site.page),
            web.static("/assets", STATIC / "assets"),
            web.get("/healthz", health),
            web.post("/api/session", door.enter),
            web.get("/api/tallies", own_tallies),
            web.get("/ws", sockets.serve),
        ]
    )
    app.on_response_prepare.append(site.add_headers)
    app.on_shutdown.append(sockets.close_all)
    return app
