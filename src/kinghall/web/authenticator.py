"""Who is asking, and from which page."""

import logging
import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import web

from kinghall.config.settings import Settings
from kinghall.players.networks import LOAD, network_of
from kinghall.players.sessions import CrowdedError, Sessions, hashed
from kinghall.web.cookies import Cookie
from kinghall.web.replies import signed_out

PLAYER_HEADER = "Kinghall-Player"

log = logging.getLogger(__name__)

_DEVICES = (
    {
        "iPhone": "iPhone",
        "iPad": "iPad",
        "Android": "Android",
        "Windows": "Windows",
        "Mac OS": "Mac",
        "Linux": "Linux",
    },
    {"MicroMessenger": "WeChat", "Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"},
)


class Authenticator:
    def __init__(self, sessions: Sessions, hall_id: str, settings: Settings) -> None:
        self._sessions = sessions
        # Cookies ignore ports, so two halls on one machine would overwrite each other's guests.
        self._cookie = Cookie(f"kinghall_{hall_id}")
        self._browser_cookie = Cookie(f"browser_{hall_id}")
        self._settings = settings
        self._has_warned = False

    def check_origin(self, request: web.Request) -> None:
        """Only the hall's own page may act with a player's cookie."""
        host = request.headers.get("Host", "").lower()
        origin = request.headers.get("Origin", "").lower()
        if origin not in (f"http://{host}", f"https://{host}", self._settings.public_url):
            raise web.HTTPForbidden(text="Wrong Origin. Behind a proxy, pass Host on or set public_url.")

    def network(self, request: web.Request) -> str:
        """Each proxy appends its client to X-Forwarded-For, so it is read from the end, past proxies."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        address = peer_of(request)
        if any(forwarded) and not self._has_warned and not self.is_proxy(address):
            self._has_warned = True
            log.warning(
                "X-Forwarded-For from %s is ignored, so all who come through it count as one network. "
                "If it is a proxy that sets this header itself, add it to trusted_proxies.",
                address,
                extra={"event": "forwarded_ignored"},
            )
        with suppress(ValueError):
            while forwarded and self.is_proxy(address):
                address = _address(forwarded.pop())
        return LOAD if address == self._settings.load_address else network_of(str(address))

    def token(self, request: web.Request) -> str:
        return self._cookie.read(request)

    def browser_mark(self, request: web.Request) -> str:
        return hashed(self._browser_cookie.read(request))

    async def holder(self, request: web.Request) -> str | None:
        """Whom the cookie stands for, which another tab may have changed."""
        return await self._sessions.player_id(self.token(request))

    def shows(self, request: web.Request, player_id: str) -> bool:
        """A page names its player. A socket or a download can carry no header, and says it in the query."""
        return request.headers.get(PLAYER_HEADER, request.query.get("player", player_id)) == player_id

    async def player_id(self, request: web.Request) -> str | None:
        holder = await self.holder(request)
        return holder if holder is not None and self.shows(request, holder) else None

    async def require_player(self, request: web.Request) -> str:
        player_id = await self.player_id(request)
        if player_id is None:
            raise signed_out()
        return player_id

    async def enter(self, request: web.Request) -> web.Response:
        try:
            token = await self._sessions.enter(self.token(request), self.network(request), _device(request))
        except CrowdedError as crowded:
            raise web.HTTPForbidden(
                reason="Too Many Guests",
                text="too_many_guests",
                headers={"Retry-After": str(crowded.seconds)},
            ) from None
        return await self._with_cookies(request, web.Response(status=204), token)

    async def start_session(
        self, request: web.Request, player_id: str, response: web.Response
    ) -> web.Response:
        token = await self._sessions.switch(self.token(request), player_id, _device(request))
        return await self._with_cookies(request, response, token)

    async def _with_cookies(self, request: web.Request, response: web.Response, token: str) -> web.Response:
        player_id, browser = await self._sessions.mark_browser(token, self._browser_cookie.read(request))
        self._cookie.keep(request, response, token)
        self._browser_cookie.keep(request, response, browser)
        response.headers[PLAYER_HEADER] = player_id or ""
        return response

    def is_proxy(self, address: IPv4Address | IPv6Address) -> bool:
        return any(address in proxies for proxies in self._settings.trusted_proxies)


def peer_of(request: web.Request) -> IPv4Address | IPv6Address:
    return _address(request.remote or "0.0.0.0")


def _address(text: str) -> IPv4Address | IPv6Address:
    """Some proxies add the port, and some write an IPv4 address as IPv6."""
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", text := text.strip())
    address = ip_address(with_port[1] or with_port[2] if with_port else text)
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _device(request: web.Request) -> str:
    """Enough for a player to tell their sessions apart, and none of the header's own text."""
    agent = request.headers.get("User-Agent", "")
    return " · ".join(
        filter(None, (next((names[mark] for mark in names if mark in agent), "") for names in _DEVICES))
    )
