"""The built client, and the headers under which it runs."""

import hashlib
import json
import re
from html import escape
from pathlib import Path

import msgspec
from aiohttp import web

from kinghall.config.settings import Settings
from kinghall.world import HostError

STATIC = Path(__file__).with_name("static")
HALL_PAGES = ("/", "/tv", "/tv/", "/download")
CONSOLE_PAGES = ("/admin", "/admin/", "/organise")
PAGES = HALL_PAGES + CONSOLE_PAGES
USUAL_NAME, USUAL_EMBLEM = "国王棋牌", "王"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_ROOT_FILES = {
    ".js": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}
_SEAL = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M0 0h100v100H0z" fill="#b5322a"/>'
    '<text x="50" y="68" font-size="52" font-family="serif" font-weight="700" fill="#fffcf3" '
    'text-anchor="middle">{}</text></svg>'
)
_ICON_TAG = re.compile(r'(<link rel="icon" href=")[^"]+')
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_BUILD_TAG = re.compile(r'(<meta name="build" content=")(")')


class Site:
    def __init__(self, settings: Settings) -> None:
        try:
            page = (STATIC / "index.html").read_text(encoding="utf-8")
            self._console = (STATIC / "admin.html").read_text(encoding="utf-8")
        except FileNotFoundError:
            raise HostError("The client is not built. From a checkout, start with: python3 run.py") from None
        # The page names every asset by its hash, so its own hash names the whole build.
        self.build = hashlib.sha256(page.encode()).hexdigest()[:12]
        self._page = _BUILD_TAG.sub(rf"\g<1>{self.build}\g<2>", page)
        self._manifest = json.loads((STATIC / "manifest.webmanifest").read_text(encoding="utf-8"))
        self._settings = settings

    def routes(self) -> list[web.AbstractRouteDef]:
        """The page draws all its screens itself. The manifest, icons, worker and licences lie beside it."""
        files = [file.name for file in STATIC.iterdir() if file.suffix in _ROOT_FILES]
        return [
            *(web.get(path, self._show_page) for path in HALL_PAGES),
            *(web.get(path, self._show_console) for path in CONSOLE_PAGES),
            web.get("/manifest.webmanifest", self._send_manifest),
            web.get("/seal.svg", self._send_seal),
            *(web.get(f"/{name}", self._send_file) for name in files),
            web.static("/assets", STATIC / "assets"),
        ]

    async def _send_file(self, request: web.Request) -> web.FileResponse:
        file = STATIC / request.path.removeprefix("/")
        headers = {"Cache-Control": "no-cache", "Content-Security-Policy": _POLICY}
        return web.FileResponse(file, headers={**headers, "Content-Type": _ROOT_FILES[file.suffix]})

    async def _show_page(self, request: web.Request) -> web.Response:
        headers = {"Cache-Control": "no-cache", "Content-Security-Policy": self._policy(request)}
        response = web.Response(text=self._signed(self._page), content_type="text/html", headers=headers)
        response.enable_compression()  # every visit fetches it
        return response

    async def _show_console(self, _request: web.Request) -> web.Response:
        headers = {"Cache-Control": "no-cache", "Content-Security-Policy": _POLICY}
        return web.Response(text=self._signed(self._console), content_type="text/html", headers=headers)

    async def _send_manifest(self, _request: web.Request) -> web.Response:
        sign, manifest = self._settings.sign, dict(self._manifest)
        if sign.name:
            manifest |= {"name": sign.name, "short_name": sign.name}
        if sign.emblem:
            manifest["icons"] = [
                {"src": "/seal.svg", "sizes": "any", "type": "image/svg+xml", "purpose": "any maskable"}
            ]
        return web.json_response(
            manifest, content_type="application/manifest+json", headers={"Cache-Control": "no-cache"}
        )

    async def _send_seal(self, _request: web.Request) -> web.Response:
        return web.Response(
            text=_SEAL.format(escape(self._settings.sign.emblem or USUAL_EMBLEM)),
            content_type="image/svg+xml",
        )

    def _signed(self, page: str) -> str:
        """With the hall's name, which a link's preview and the first paint need before any script."""
        sign = self._settings.sign
        tag = f'<meta name="sign" content="{escape(msgspec.json.encode(sign).decode())}">'
        page = page.replace(
            f"<title>{USUAL_NAME}</title>", f"{tag}<title>{escape(sign.name or USUAL_NAME)}</title>"
        )
        return _ICON_TAG.sub(r"\g<1>/seal.svg", page) if sign.emblem else page

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        lasting = request.path.startswith("/assets/") and response.status < 400
        response.headers.setdefault("Cache-Control", "max-age=31536000, immutable" if lasting else "no-store")
        response.headers.setdefault("Content-Security-Policy", "default-src 'none'")
        # These never change, so nobody asks whether they have. A first visit fetches about forty.
        for validator in ("ETag", "Last-Modified", "Accept-Ranges") if lasting else ():
            response.headers.popall(validator, None)
        if lasting and request.path.endswith(".woff2"):  # which Windows does not know
            response.content_type = "font/woff2"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Server"] = "kinghall"

    def _policy(self, request: web.Request) -> str:
        """Older Safari does not count the page's own socket as 'self'."""
        host = request.headers.get("Host", "")
        sockets = [f"ws://{host}", f"wss://{host}"] if _PLAIN_HOST.fullmatch(host) else []
        if public_url := self._settings.public_url:
            sockets.append(public_url.replace("http", "ws", 1))
        return " ".join([_POLICY, *sockets])
