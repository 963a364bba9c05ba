"""Builds the parts of a hall and connects them."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from aiohttp import web

from kinghall.android.build import apk_in
from kinghall.anticheat import projection
from kinghall.bots.engines import WithEngines
from kinghall.bots.pool import BotPool, Bots
from kinghall.competitions.service import CompetitionService
from kinghall.config.settings import Settings
from kinghall.hall import Hall
from kinghall.history.coach import Coach
from kinghall.meters import Timings
from kinghall.players import boards, house_limit, ranks, tallies
from kinghall.players.sessions import Sessions
from kinghall.rewards.service import RewardService
from kinghall.runtime.runtime import Runtime
from kinghall.services import Services
from kinghall.store import facts, folder
from kinghall.store.database import Database
from kinghall.store.store import Store, Thread, Worker
from kinghall.store.todos import Projection
from kinghall.upkeep.flows import Flows
from kinghall.upkeep.pruning import Pruner
from kinghall.upkeep.pulse import Pulse
from kinghall.upkeep.vitals import Vitals
from kinghall.web import metrics, routes
from kinghall.web.admin.conduct import ConductRoutes
from kinghall.web.admin.exports import ExportRoutes
from kinghall.web.admin.running import RunningRoutes
from kinghall.web.admin.sign_in import ConsoleSignIn
from kinghall.web.api.accounts import AccountRoutes
from kinghall.web.api.clubs import ClubRoutes
from kinghall.web.api.coaching import CoachRoutes
from kinghall.web.api.competitions import CompetitionRoutes
from kinghall.web.api.contests import contest_routes
from kinghall.web.api.downloads import Downloads
from kinghall.web.api.history import HistoryRoutes
from kinghall.web.api.people import PeopleRoutes
from kinghall.web.api.profile import ProfileRoutes
from kinghall.web.api.reports import ReportRoutes
from kinghall.web.api.rewards import RewardRoutes
from kinghall.web.api.sharing import Sharing
from kinghall.web.authenticator import Authenticator
from kinghall.web.organiser.routes import OrganiserRoutes, the_host
from kinghall.web.site import Site
from kinghall.web.socket.sockets import Sockets
from kinghall.world import World

if TYPE_CHECKING:  # its packages are optional
    from kinghall.cluster.node import Node

BACKLOG = 2048  # after a restart every page dials at once
SHUTDOWN_SECONDS = 2


@dataclass(frozen=True)
class Parts:
    hall_id: str
    settings: Settings
    world: World
    store: Store
    sessions: Sessions
    hall: Hall
    rewards: RewardService
    competitions: CompetitionService
    worker: Worker  # for work that is too slow for the loop
    node_id: str
    actions: Timings


@asynccontextmanager
async def running(
    database: Database,
    settings: Settings,
    world: World,
    pace: float,
    new_worker: Callable[[], Worker] = Thread,
    new_bots: Callable[[], Bots] = BotPool,
    node: "Node | None" = None,
) -> AsyncIterator[Parts]:
    """A whole hall, or one node of one, short of its sockets."""
    async with AsyncExitStack() as stack:
        store = Store(database, world.clock, new_worker)
        stack.push_async_callback(store.close)
        bots = WithEngines(new_bots(), settings.engines)
        stack.callback(bots.close)
        proposal = world.new_id()
        hall_id = await store.write(lambda connection: facts.establish(connection, "hall_id", proposal))
        runtime = (
            Runtime(store, world.clock)
            if node is None
            else await stack.enter_async_context(node.joined(store, hall_id))
        )
        rewards, actions = RewardService(settings, store, world), Timings()
        projections: dict[str, Projection] = {
            "tallies": tallies.project,
            "rewards": rewards.project,
            "ranks": partial(ranks.project, settings),
            "winnings": partial(boards.project, settings),
            "house": partial(house_limit.project, settings),
            "watch": partial(projection.project, attention=projection.Attention()),
        }
        services = Services(
            settings=settings,
            world=world,
            router=runtime,
            pauses=store.pauses,
            bots=bots,
            projections=projections,
            pace=pace,
            actions=actions,
        )
        hall, worker = Hall(services, store), new_worker()
        stack.callback(worker.close)
        stack.push_async_callback(runtime.close)
        await rewards.open()
        hall.open()

        def preside() -> None:
            """What happens once, however many nodes there are."""
            hall.preside()
            runtime.spawn(rewards.do_chores())
            runtime.spawn(Flows(store, settings.calendar).keep_up(world.clock))
            runtime.spawn(Pruner(store, world.clock, settings.keeping).every_day())

        if node is None:
            await hall.take_up()
            preside()
        else:
            runtime.spawn(node.succeed(hall, store, preside))
        yield Parts(
            hall_id,
            settings,
            world,
            store,
            Sessions(store, world, settings),
            hall,
            rewards,
            CompetitionService(services, store, worker),
            worker,
            runtime.node,
            actions,
        )


@asynccontextmanager
async def serving(
    parts: Parts,
    listener: socket.socket,
    lan_url: str,
    data: Path,
    metrics_listener: socket.socket | None = None,
) -> AsyncIterator[None]:
    hall_id, public_url = parts.hall_id, parts.settings.public_url
    auth, site, clock = (
        Authenticator(parts.sessions, hall_id, parts.settings),
        Site(public_url),
        parts.world.clock,
    )
    coach = Coach()
    sign_in = ConsoleSignIn(folder.host_secret(data), hall_id, auth, parts.store, clock)
    sockets = Sockets(parts.hall, auth, clock, site.build)
    pulse = Pulse(parts.store, clock, parts.node_id, parts.actions, sockets.count)
    flows = Flows(parts.store, parts.settings.calendar)
    desk = parts.store, clock, parts.hall, parts.competitions, parts.worker
    console = [
        *OrganiserRoutes(the_host, *desk).routes(),
        *ConductRoutes(parts.store, parts.world, parts.hall).routes(),
        *RunningRoutes(parts.store, parts.world, parts.hall, parts.settings, pulse, flows).routes(),
        *ExportRoutes(parts.store, flows).routes(),
    ]
    features = [
        *ProfileRoutes(auth, parts.store, parts.world).routes(),
        *AccountRoutes(auth, parts.store, parts.world, parts.hall).routes(),
        *PeopleRoutes(auth, parts.store, clock, parts.settings.calendar, parts.hall).routes(),
        *HistoryRoutes(auth, parts.store, parts.world).routes(),
        *CoachRoutes(auth, parts.store, clock, coach).routes(),
        *ReportRoutes(auth, parts.store, parts.world, parts.settings.calendar).routes(),
        *sign_in.routes(console),
        *contest_routes(auth, parts.store, clock, parts.settings),
        *ClubRoutes(auth, parts.store, parts.world, parts.settings.calendar, parts.hall).routes(),
        *CompetitionRoutes(auth, parts.store, clock, parts.competitions).routes(),
        *OrganiserRoutes(auth.require_player, *desk).routes("/api/organise", "/clubs/{number:[0-9]{1,20}}"),
        *RewardRoutes(parts.rewards, auth).routes(),
        *Sharing(public_url, lan_url).routes(),
        *Downloads(apk_in(data)).routes(),
    ]
    application = routes.application(auth, site, sockets, parts.store.pauses, clock, features)
    async with AsyncExitStack() as stack:
        stack.callback(coach.close)
        stack.callback(Vitals(clock, parts.store.pauses).stop)
        await stack.enter_async_context(_listening(application, listener))
        if metrics_listener is not None:
            await stack.enter_async_context(
                _listening(metrics.application(pulse, parts.store.pauses), metrics_listener)
            )
        for work in (sockets.tell_of_pauses(parts.store.pauses), sockets.drop_the_silent(), pulse.beat()):
            stack.callback(asyncio.create_task(work).cancel)
        yield


@asynccontextmanager
async def _listening(application: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener.dup(), backlog=BACKLOG).start()
        yield
    finally:
        await runner.cleanup()
