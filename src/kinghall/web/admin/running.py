"""The console's routes for running the hall: plots, gold, players, grants and announcements."""

from datetime import timedelta
from functools import partial

from aiohttp import web
from msgspec import Struct
from sqlalchemy import Connection

from kinghall.config.settings import Settings
from kinghall.hall import Hall
from kinghall.rewards import announcements
from kinghall.store import host_log
from kinghall.store.host_log import Change
from kinghall.store.store import Store
from kinghall.upkeep.flows import Flow, Flows
from kinghall.upkeep.pulse import SAMPLE_MS, Pulse, Sample
from kinghall.web.admin import grants, purses
from kinghall.web.admin.console_routes import BEFORE, ID, ConsoleRoutes
from kinghall.web.replies import body_of, reply
from kinghall.world import World

DAYS_SHOWN = 30


class PulseScreen(Struct, frozen=True):
    samples: list[Sample]
    every_ms: int
    paused: bool


class GoldScreen(Struct, frozen=True):
    days: list[str]  # up to today
    flows: list[Flow]
    whole: bool


class AnnouncedScreen(Struct, frozen=True):
    changes: list[Change]  # that made those which are running or to come
    zone: str
    now_ms: int


class RunningRoutes(ConsoleRoutes):
    def __init__(
        self, store: Store, world: World, hall: Hall, settings: Settings, pulse: Pulse, flows: Flows
    ) -> None:
        super().__init__(store, world, hall)
        self._settings = settings
        self._pulse = pulse
        self._flows = flows

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/pulse", self._plots),
            web.get("/gold", self._gold),
            web.get("/players", self._find),
            web.get(f"/players/{ID}/purse", self._purse),
            web.get(f"/players/{ID}/purse/{BEFORE}", self._purse),
            web.get("/announcements", self._announced),
            web.post("/grant", self._grant),
            web.post("/announce", self._announce),
        ]

    async def _plots(self, _request: web.Request) -> web.Response:
        return reply(PulseScreen(list(self._pulse.samples), SAMPLE_MS, bool(self._store.pauses.causes)))

    async def _gold(self, _request: web.Request) -> web.Response:
        today = self._settings.calendar.day(self._world.clock.now_ms())
        days = [today - timedelta(back) for back in reversed(range(DAYS_SHOWN))]
        return reply(GoldScreen([day.isoformat() for day in days], *await self._flows.since(days[0])))

    async def _find(self, request: web.Request) -> web.Response:
        return await self._show(lambda db, _now_ms: purses.find(db, request.query.get("q", "")))

    async def _purse(self, request: web.Request) -> web.Response:
        player_id, before = request.match_info["id"], int(request.match_info.get("before", 0)) or None
        return await self._show(
            partial(purses.purse, settings=self._settings, player_id=player_id, before=before)
        )

    async def _announced(self, _request: web.Request) -> web.Response:
        def screen(connection: Connection, now_ms: int) -> AnnouncedScreen:
            lines = (host_log.find(connection, one.id) for one in announcements.unended(connection, now_ms))
            return AnnouncedScreen(
                [line.change for line in lines if line], self._settings.calendar.zone.key, now_ms
            )

        return await self._show(screen)

    async def _grant(self, request: web.Request) -> web.Response:
        asked = await body_of(request, grants.Grant)
        return await self._change(grants.grant, asked, asked.key)

    async def _announce(self, request: web.Request) -> web.Response:
        asked = await body_of(request, grants.Announce)
        return await self._change(partial(grants.announce, self._settings.calendar), asked, asked.key)
