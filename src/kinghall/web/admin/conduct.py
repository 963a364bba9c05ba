"""The console's routes for the queue, sanctions and the log. `ConsoleSignIn` guards them."""

from aiohttp import web

from kinghall.players import credentials, sessions
from kinghall.web.admin import changes, screens
from kinghall.web.admin.console_routes import BEFORE, ID, ConsoleRoutes
from kinghall.web.admin.review import review
from kinghall.web.replies import body_of, reply


class ConductRoutes(ConsoleRoutes):
    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/queue", self._queue),
            web.get("/sanctions", self._in_force),
            web.get(f"/players/{ID}", self._player),
            web.get(f"/hands/{ID}", self._review),
            web.get("/log", self._log),
            web.get(f"/log/{BEFORE}", self._log),
            web.post("/impose", self._impose),
            web.post("/dismiss", self._dismiss),
            web.post("/hand-back", self._hand_back),
            web.post("/undo", self._undo),
        ]

    async def _queue(self, _request: web.Request) -> web.Response:
        return await self._show(screens.queue)

    async def _in_force(self, _request: web.Request) -> web.Response:
        return await self._show(screens.in_force)

    async def _player(self, request: web.Request) -> web.Response:
        return await self._show(lambda db, now_ms: screens.player(db, now_ms, request.match_info["id"]))

    async def _review(self, request: web.Request) -> web.Response:
        return await self._show(lambda db, now_ms: review(db, request.match_info["id"], now_ms))

    async def _log(self, request: web.Request) -> web.Response:
        before = int(request.match_info["before"]) if request.match_info else None
        return await self._show(lambda db, now_ms: screens.log(db, now_ms, before))

    async def _impose(self, request: web.Request) -> web.Response:
        asked = await body_of(request, changes.Impose)
        return await self._change(changes.impose, asked, asked.key)

    async def _hand_back(self, request: web.Request) -> web.Response:
        """The log names the change by the key's hash, since the key itself would give the code away."""
        asked = await body_of(request, changes.HandBack)
        await self._change(changes.hand_back, asked, sessions.id_of(asked.key))
        return reply({"code": credentials.recovery_code(asked.key)})

    async def _dismiss(self, request: web.Request) -> web.Response:
        return await self._change(changes.dismiss, await body_of(request, changes.Dismiss))

    async def _undo(self, request: web.Request) -> web.Response:
        return await self._change(changes.undo, await body_of(request, changes.Undo))
