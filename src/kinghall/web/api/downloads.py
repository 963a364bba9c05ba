"""The Android app, once the host has built it."""

from pathlib import Path

from aiohttp import web

from kinghall.web.replies import reply


class Downloads:
    def __init__(self, apk: Path) -> None:
        self._apk = apk

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/downloads", self._offer), web.get(f"/{self._apk.name}", self._send)]

    async def _offer(self, _request: web.Request) -> web.Response:
        apk = (
            {"path": f"/{self._apk.name}", "bytes": self._apk.stat().st_size} if self._apk.is_file() else None
        )
        return reply({"apk": apk})

    async def _send(self, _request: web.Request) -> web.FileResponse:
        return web.FileResponse(
            self._apk, headers={"Content-Type": "application/vnd.android.package-archive"}
        )
