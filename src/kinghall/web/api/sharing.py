"""Links to this hall that work on someone else's phone, and their QR pictures."""

import io
import re

import segno
from aiohttp import web

from kinghall.config.settings import Settings
from kinghall.hosting import address
from kinghall.web.door import KEY_PATH, Door

_OWN_PATH = re.compile(r"/(?!/)[A-Za-z0-9/?=&_.-]{0,200}")
_THIS_MACHINE = re.compile(r"(localhost|127(\.[0-9]+){3}|0\.0\.0\.0|\[::1?\])(:[0-9]+)?")
_LONGEST_HOST = 260


class Sharing:
    def __init__(self, settings: Settings, lan_url: str, door: Door) -> None:
        self._settings = settings
        self._door = door
        self._lan_url = lan_url

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/address", self._address), web.get("/api/qr.png", self._picture)]

    async def _address(self, request: web.Request) -> web.Response:
        return web.json_response({"url": self._base(request) + await self._door.link_prefix(request)})

    async def _picture(self, request: web.Request) -> web.Response:
        """A PNG, because WeChat reads a code from a long press only in an image."""
        path = request.query.get("path", "/")
        if not _OWN_PATH.fullmatch(path):
            raise web.HTTPBadRequest(text="Only a short path of this hall can be drawn.")
        picture, at_home = io.BytesIO(), request.query.get("at") == "home"
        base = address.current(self._lan_url) if at_home else self._base(request)
        key = "" if path.startswith(f"{KEY_PATH}/") else await self._door.link_prefix(request)
        segno.make_qr(base + key + path).save(picture, kind="png", scale=8, dark="#1d1b19")
        return web.Response(body=picture.getvalue(), content_type="image/png")

    def _base(self, request: web.Request) -> str:
        """The host may be playing at localhost, which would lead a friend to their own phone."""
        if self._settings.public_url:
            return self._settings.public_url
        host = request.headers.get("Host", "localhost")
        if _THIS_MACHINE.fullmatch(host) or len(host) > _LONGEST_HOST or not host.isascii():
            return address.current(self._lan_url)
        return f"{'https' if request.headers.get('Referer', '').startswith('https:') else 'http'}://{host}"
