"""Every route of the hall. Only /healthz is public."""

from aiohttp import web
from aiohttp.typedefs import Handler

from kinghall.hall.hall import Hall
from kinghall.players import tallies
from kinghall.rewards.office import Office
from kinghall.store.store import Store
from kinghall.web.door import Door
from kinghall.web.limits import Allowances
from kinghall.web.rewards import RewardRoutes
from kinghall.web.sharing import Sharing
from kinghall.web.site import STATIC, Site
from kinghall.web.socket import Sockets
from kinghall.world import Clock

MAX_BODY_BYTES = 4096
BURST_REQUESTS = 500  # from one network
REQUESTS_PER_SECOND = 50


def application(
    *, hall: Hall, office: Office, door: Door, site: Site, sharing: Sharing, store: Store, clock: Clock
) -> web.Application:
    allowances = Allowances(clock, BURST_REQUESTS, REQUESTS_PER_SECOND)

    @web.middleware
    async def limit_rate(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path.startswith("/api/") and not allowances.take(door.network(request)):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})
        return await handler(request)

    async def health(_request: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def own_tallies(request: web.Request) -> web.Response:
        player_id = await door.require_player(request)
        return web.json_response(await store.read(lambda connection: tallies.of(connection, player_id)))

    sockets = Sockets(hall, door, clock, site.build)
    app = web.Application(client_max_size=MAX_BODY_BYTES, middlewares=[limit_rate])
    app.add_routes(
        [
            web.get("/", site.page),
            web.static("/assets", STATIC / "assets"),
            web.get("/healthz", health),
            web.post("/api/session", door.enter),
            web.get("/api/tallies", own_tallies),
            web.get("/api/address", sharing.address),
            web.get("/api/qr.png", sharing.picture),
            *RewardRoutes(office, door).routes(),
            web.get("/ws", sockets.serve),
        ]
    )
    app.on_response_prepare.append(site.add_headers)
    app.on_shutdown.append(sockets.close_all)
    return app
