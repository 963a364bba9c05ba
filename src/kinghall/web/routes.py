"""The web application: every route behind one guard."""

from collections.abc import Iterable

from aiohttp import web
from aiohttp.typedefs import Handler

from kinghall.limits import Allowances
from kinghall.players.networks import LOAD
from kinghall.store.pauses import Pauses
from kinghall.web.authenticator import Authenticator
from kinghall.web.door import Door
from kinghall.web.replies import denial
from kinghall.web.site import Site
from kinghall.web.socket.sockets import Sockets
from kinghall.world import Clock, DeniedError

MAX_BODY_BYTES = 4096
BURST_REQUESTS = 500  # with one session's cookie
REQUESTS_PER_SECOND = 50
NETWORK_SESSIONS = 40  # a network may ask as much as this many busy sessions
NETWORK_STRANGERS = 4  # and this much more without a cookie


def application(
    auth: Authenticator,
    door: Door,
    site: Site,
    sockets: Sockets,
    pauses: Pauses,
    clock: Clock,
    features: Iterable[web.RouteDef],
) -> web.Application:
    sessions, networks, strangers = (
        Allowances(clock, BURST_REQUESTS * times, REQUESTS_PER_SECOND * times)
        for times in (1, NETWORK_SESSIONS, NETWORK_STRANGERS)
    )

    def has_allowance(request: web.Request, network: str) -> bool:
        """A page that asks in a loop runs out by itself, before it can use up what its neighbours share."""
        if token := auth.token(request):
            return sessions.take(token[:64]) and networks.take(network)
        return strangers.take(f"{network} entering" if request.path == "/api/session" else network)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        network = auth.network(request)
        if (
            request.path.startswith(("/api/", "/ws", "/door", "/k/"))
            and network != LOAD
            and not has_allowance(request, network)
        ):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})
        if not await door.admits(request):
            return await sockets.turn_away(request) if request.path == "/ws" else door.turn_away(request)
        if request.method not in ("GET", "HEAD"):
            auth.check_origin(request)
            if pauses.causes:
                raise web.HTTPServiceUnavailable(text="paused", headers={"Retry-After": "2"})
        try:
            return await handler(request)
        except DeniedError as denied:
            raise denial(denied.code, denied.params) from None

    async def health(_request: web.Request) -> web.Response:
        if causes := ", ".join(f"the {part} is {trouble}" for part, trouble in pauses.causes.items()):
            return web.Response(status=503, text=f"paused: {causes}")
        return web.Response(text="ok")

    app = web.Application(client_max_size=MAX_BODY_BYTES, middlewares=[guard])
    app.add_routes(
        [web.get("/healthz", health), web.post("/api/session", auth.enter), web.get("/ws", sockets.serve)]
    )
    app.add_routes([*door.routes(), *site.routes(), *features])
    app.on_response_prepare.append(site.add_headers)
    app.on_shutdown.append(sockets.close_all)
    return app
