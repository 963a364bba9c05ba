"""The routes by which a player reports a hand. See docs/hosts/console.md."""

from aiohttp import web

from kinghall.config.schedule import Calendar
from kinghall.players import reports
from kinghall.store.store import Store
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import body_of, reply
from kinghall.world import World


class ReportRoutes:
    def __init__(self, auth: Authenticator, store: Store, world: World, calendar: Calendar) -> None:
        self._auth = auth
        self._store = store
        self._world = world
        self._calendar = calendar

    def routes(self) -> list[web.RouteDef]:
        path = "/api/hands/{id:[a-z0-9]{1,32}}/report"
        return [web.get(path, self._form), web.post(path, self._file)]

    async def _form(self, request: web.Request) -> web.Response:
        me, hand_id, today = await self._auth.require_player(request), request.match_info["id"], self._today()
        return reply(await self._store.read(lambda db: reports.form(db, me, hand_id, *today)))

    async def _file(self, request: web.Request) -> web.Response:
        me, hand_id = await self._auth.require_player(request), request.match_info["id"]
        complaint = await body_of(request, reports.Complaint)
        report_id, today = self._world.new_id(), self._today()
        await self._store.write(lambda db: reports.file(db, report_id, me, hand_id, complaint, *today))
        return reply({})

    def _today(self) -> tuple[int, int]:
        """When the day began, and now."""
        now_ms = self._world.clock.now_ms()
        return self._calendar.today(now_ms).start_ms, now_ms
