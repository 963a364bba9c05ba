"""The console's routes for 让外地亲友加入, and the probe by which the hall knows itself from outside."""

import hmac
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web
from msgspec import Struct

from kinghall.config.reading import ConfigError
from kinghall.config.settings import Settings
from kinghall.hosting import address, outside_check, recipes
from kinghall.hosting.outside_check import PROBE_PATH, Echo, Finding
from kinghall.hosting.premises import Premises
from kinghall.web.admin.host_password import HostPassword
from kinghall.web.admin.settings import refusal
from kinghall.web.authenticator import Authenticator, peer_of
from kinghall.web.replies import body_of, reply
from kinghall.world import Clock, DeniedError

PROBE_MS = 60_000


class OutsideScreen(Struct, frozen=True):
    lan_url: str
    ipv6: list[str]  # that the whole internet can route to
    takes_ipv6: bool


class Findings(Struct, frozen=True):
    url: str
    findings: list[Finding]


class OutsideRoutes:
    def __init__(
        self,
        settings: Settings,
        auth: Authenticator,
        clock: Clock,
        premises: Premises,
        password: HostPassword,
        *,
        takes_ipv6: bool,
    ) -> None:
        self._settings = settings
        self._auth = auth
        self._clock = clock
        self._premises = premises
        self._password = password
        self._takes_ipv6 = takes_ipv6

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/outside", self._show),
            web.post("/outside/recipe", self._write),
            web.post("/outside/check", self._check),
        ]

    def probe(self) -> web.RouteDef:
        return web.get(f"{PROBE_PATH}/{{token}}", self._echo)

    async def _show(self, _request: web.Request) -> web.Response:
        public = [ip for ip in address.own_ips() if ":" in ip and ip_address(ip).is_global]
        return reply(OutsideScreen(address.current(self._premises.lan_url), public, self._takes_ipv6))

    async def _write(self, request: web.Request) -> web.Response:
        plan, port = await body_of(request, recipes.Plan), urlsplit(self._premises.lan_url).port or 80
        try:
            return reply(recipes.recipe(plan, port, frp_token=self._password.keyed("frp")[:32]))
        except ConfigError as error:
            raise refusal(error) from None

    async def _check(self, _request: web.Request) -> web.Response:
        """Only the address in the settings is visited."""
        if (url := self._settings.public_url) is None:
            raise DeniedError("no_public_url")
        return reply(Findings(url, await outside_check.check(url, self._token(0))))

    async def _echo(self, request: web.Request) -> web.StreamResponse:
        shown = request.match_info["token"].encode(errors="replace")
        if not any(hmac.compare_digest(shown, self._token(ago).encode()) for ago in (0, 1)):
            raise web.HTTPNotFound
        if (line := web.WebSocketResponse()).can_prepare(request):
            self._auth.check_origin(request)
            await line.prepare(request)
            await line.send_str("ok")
            await line.close()
            return line
        peer, forwarded_for = peer_of(request), ", ".join(request.headers.getall("X-Forwarded-For", ()))
        return reply(
            Echo(str(peer), self._auth.is_proxy(peer), forwarded_for[:500], self._auth.network(request))
        )

    def _token(self, minutes_ago: int) -> str:
        """Any node can tell it, for a minute or two."""
        return self._password.keyed(f"probe {self._clock.now_ms() // PROBE_MS - minutes_ago}")
