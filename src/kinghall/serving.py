"""Puts a running hall on the web: its pages, its console, and the work that goes with a real machine."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from kinghall.android.build import apk_in
from kinghall.app import Parts
from kinghall.history.coach import Coach
from kinghall.hosting.address_watch import AddressWatch
from kinghall.hosting.backups import DailyBackups
from kinghall.hosting.premises import Premises
from kinghall.practice.tutor import Tutor
from kinghall.store import folder
from kinghall.upkeep.flows import Flows
from kinghall.upkeep.pulse import Pulse
from kinghall.upkeep.vitals import Vitals
from kinghall.web import metrics, routes
from kinghall.web.admin.conduct import ConductRoutes
from kinghall.web.admin.exports import ExportRoutes
from kinghall.web.admin.host_password import HostPassword
from kinghall.web.admin.outside import OutsideRoutes
from kinghall.web.admin.premises import PremisesRoutes
from kinghall.web.admin.running import RunningRoutes
from kinghall.web.admin.settings import SettingsRoutes
from kinghall.web.admin.setup import SetupRoutes
from kinghall.web.admin.sign_in import ConsoleSignIn
from kinghall.web.api.accounts import AccountRoutes
from kinghall.web.api.clubs import ClubRoutes
from kinghall.web.api.coaching import CoachRoutes
from kinghall.web.api.competitions import CompetitionRoutes
from kinghall.web.api.contests import contest_routes
from kinghall.web.api.downloads import Downloads
from kinghall.web.api.history import HistoryRoutes
from kinghall.web.api.people import PeopleRoutes
from kinghall.web.api.practice import PracticeRoutes
from kinghall.web.api.profile import ProfileRoutes
from kinghall.web.api.reports import ReportRoutes
from kinghall.web.api.rewards import RewardRoutes
from kinghall.web.api.sharing import Sharing
from kinghall.web.authenticator import Authenticator
from kinghall.web.door import Door
from kinghall.web.organiser.routes import OrganiserRoutes, the_host
from kinghall.web.site import Site
from kinghall.web.socket.sockets import Sockets

BACKLOG = 2048  # after a restart every page dials at once
SHUTDOWN_SECONDS = 2


@asynccontextmanager
async def serving(
    parts: Parts, listener: socket.socket, premises: Premises, metrics_listener: socket.socket | None = None
) -> AsyncIterator[None]:
    settings, store, world, clock = parts.settings, parts.store, parts.world, parts.world.clock
    auth, site, coach = Authenticator(parts.sessions, parts.hall_id, settings), Site(settings), Coach()
    password = HostPassword(folder.host_secret(premises.data), auth, store, clock)
    door = Door(settings, parts.hall_id, auth, store, world, password)
    sign_in = ConsoleSignIn(password, parts.hall_id, auth, store, clock)
    sockets = Sockets(parts.hall, auth, clock, site.build)
    pulse = Pulse(store, clock, parts.node_id, parts.actions, sockets.count)
    daily, watch = (
        DailyBackups(premises.data, settings, clock),
        AddressWatch(premises.lan_url, settings, store),
    )
    outside = OutsideRoutes(
        settings, auth, clock, premises, password, takes_ipv6=listener.family == socket.AF_INET6
    )
    console = [
        *_running_the_hall(parts, pulse),
        *SettingsRoutes(settings, store, world, parts.keeper, door, password, sign_in).routes(),
        *PremisesRoutes(settings, store, premises, daily, watch).routes(),
        *outside.routes(),
    ]
    features = [
        *_for_players(parts, auth, coach),
        *PracticeRoutes(auth, store, world, settings, parts.rewards, tutor := Tutor(clock)).routes(),
        *sign_in.routes(console),
        *SetupRoutes(settings, store, world, premises, parts.keeper, door, password, sign_in).routes(),
        outside.probe(),
        *Sharing(settings, premises.lan_url, door).routes(),
        *Downloads(apk_in(premises.data)).routes(),
    ]
    application = routes.application(auth, door, site, sockets, store.pauses, clock, features)
    async with AsyncExitStack() as stack:
        stack.callback(coach.close)
        stack.callback(tutor.close)
        stack.callback(Vitals(clock, store.pauses).stop)
        await stack.enter_async_context(_listening(application, listener))
        if metrics_listener is not None:
            await stack.enter_async_context(
                _listening(metrics.application(pulse, store.pauses), metrics_listener)
            )
        chores = [
            sockets.tell_of_pauses(store.pauses),
            sockets.drop_the_silent(),
            pulse.beat(),
            parts.keeper.follow(clock),
        ]
        chores += [daily.every_day(), watch.follow(clock)] if premises.owns_data else []
        stack.push_async_callback(_cancel, [asyncio.create_task(chore) for chore in chores])
        yield


def _running_the_hall(parts: Parts, pulse: Pulse) -> list[web.RouteDef]:
    store, world, hall, flows = (
        parts.store,
        parts.world,
        parts.hall,
        Flows(parts.store, parts.settings.calendar),
    )
    return [
        *ConductRoutes(store, world, hall).routes(),
        *RunningRoutes(store, world, hall, parts.settings, pulse, flows).routes(),
        *ExportRoutes(store, flows).routes(),
        *OrganiserRoutes(the_host, store, world.clock, hall, parts.competitions, parts.worker).routes(),
    ]


def _for_players(parts: Parts, auth: Authenticator, coach: Coach) -> list[web.RouteDef]:
    store, world, hall, clock, calendar = (
        parts.store,
        parts.world,
        parts.hall,
        parts.world.clock,
        parts.settings.calendar,
    )
    organiser = OrganiserRoutes(auth.require_player, store, clock, hall, parts.competitions, parts.worker)
    return [
        *ProfileRoutes(auth, store, world).routes(),
        *AccountRoutes(auth, store, world, hall).routes(),
        *PeopleRoutes(auth, store, clock, calendar, hall).routes(),
        *HistoryRoutes(auth, store, world).routes(),
        *CoachRoutes(auth, store, clock, coach).routes(),
        *ReportRoutes(auth, store, world, calendar).routes(),
        *contest_routes(auth, store, clock, parts.settings),
        *ClubRoutes(auth, store, world, calendar, hall).routes(),
        *CompetitionRoutes(auth, store, clock, parts.competitions).routes(),
        *organiser.routes("/api/organise", "/clubs/{number:[0-9]{1,20}}"),
        *RewardRoutes(parts.rewards, auth).routes(),
    ]


async def _cancel(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks, timeout=SHUTDOWN_SECONDS)


@asynccontextmanager
async def _listening(application: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener.dup(), backlog=BACKLOG).start()
        yield
    finally:
        await runner.cleanup()
