"""The built client, and the headers under which it runs."""

import hashlib
import re
from pathlib import Path

from aiohttp import web

from kinghall.world import HostError

STATIC = Path(__file__).with_name("static")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_ROOT_FILES = {
    ".webmanifest": "application/manifest+json",
    ".js": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_BUILD_TAG = re.compile(r'(<meta name="build" content=")(")')


class Site:
    def __init__(self, public_url: str | None) -> None:
        try:
            page = (STATIC / "index.html").read_text(encoding="utf-8")
            self._console = (STATIC / "admin.html").read_text(encoding="utf-8")
        except FileNotFoundError:
            raise HostError("The client is not built. From a checkout, start with: python3 run.py") from None
        # The page names every asset by its hash, so its own hash names the whole build.
        self.build = hashlib.sha256(page.encode()).hexdigest()[:12]
        self._page = _BUILD_TAG.sub(rf"\g<1>{self.build}\g<2>", page)
        self._public_url = public_url

    def routes(self) -> list[web.AbstractRouteDef]:
        """The page draws all its screens itself. The manifest, icons, worker and licences lie beside it."""
        files = [file.name for file in STATIC.iterdir() if file.suffix in _ROOT_FILES]
        return [
            *(web.get(path, self._show_page) for path in ("/", "/tv", "/tv/", "/download")),
            *(web.get(path, self._show_console) for path in ("/admin", "/admin/", "/organise")),
            *(web.get(f"/{name}", self._send_file) for name in files),
            web.static("/assets", STATIC / "assets"),
        ]

    async def _send_file(self, request: web.Request) -> web.FileResponse:
        file = STATIC / request.path.removeprefix("/")
        headers = {"Cache-Control": "no-cache", "Content-Security-Policy": _POLICY}
        return web.FileResponse(file, headers={**headers, "Content-Type": _ROOT_FILES[file.suffix]})

    async def _show_page(self, request: web.Request) -> web.Response:
        headers = {"Cache-Control": "no-cache", "Content-Security-Policy": self._policy(request)}
        response = web.Response(text=self._page, content_type="text/html", headers=headers)
        response.enable_compression()  # every visit fetches it
        return response

    async def _show_console(self, _request: web.Request) -> web.Response:
        headers = {"Cache-Control": "no-cache", "Content-Security-Policy": _POLICY}
        return web.Response(text=self._console, content_type="text/html", headers=headers)

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        lasting = request.path.startswith("/assets/") and response.status < 400
        response.headers.setdefault("Cache-Control", "max-age=31536000, immutable" if lasting else "no-store")
        response.headers.setdefault("Content-Security-Policy", "default-src 'none'")
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Server"] = "kinghall"

    def _policy(self, request: web.Request) -> str:
        """Older Safari does not count the page's own socket as 'self'."""
        host = request.headers.get("Host", "")
        sockets = [f"ws://{host}", f"wss://{host}"] if _PLAIN_HOST.fullmatch(host) else []
        if self._public_url:
            sockets.append(self._public_url.replace("http", "ws", 1))
        return " ".join([_POLICY, *sockets])
