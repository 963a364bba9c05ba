"""Builds the parts of a hall and connects them. `serving` puts it on the web."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from kinghall.anticheat.reader import Reader
from kinghall.bots.engines import WithEngines
from kinghall.bots.pool import BotPool, HouseBots
from kinghall.bots.programs import Programs
from kinghall.competitions.service import CompetitionService
from kinghall.config.settings import Settings
from kinghall.hall import Hall
from kinghall.hosting import first_run
from kinghall.hosting.keeper import SettingsKeeper
from kinghall.meters import Timings
from kinghall.players import boards, house_limit, ranks, tallies
from kinghall.players.sessions import Sessions
from kinghall.rewards.service import RewardService
from kinghall.runtime.runtime import Runtime
from kinghall.services import Services
from kinghall.store.database import Database
from kinghall.store.store import Store, Thread, Worker
from kinghall.store.todos import Projection
from kinghall.upkeep.flows import Flows
from kinghall.upkeep.pruning import Pruner
from kinghall.world import World

if TYPE_CHECKING:  # its packages are optional
    from kinghall.cluster.node import Node


@dataclass(frozen=True)
class Parts:
    hall_id: str
    settings: Settings
    world: World
    store: Store
    sessions: Sessions
    hall: Hall
    keeper: SettingsKeeper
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
    new_bots: Callable[[], HouseBots] = BotPool,
    node: "Node | None" = None,
) -> AsyncIterator[Parts]:
    """A whole hall, or one node of one, short of its sockets."""
    async with AsyncExitStack() as stack:
        store = Store(database, world.clock, new_worker)
        stack.push_async_callback(store.close)
        house_bots, programs = new_bots(), Programs(settings.programs)
        bots = WithEngines(house_bots, settings.engines)
        stack.callback(bots.close)
        stack.push_async_callback(programs.close)
        proposal, token = world.new_id(), secrets.token_hex(16)
        hall_id = await store.write(lambda connection: first_run.establish_hall(connection, proposal, token))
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
        }
        services = Services(
            settings=settings,
            world=world,
            router=runtime,
            pauses=store.pauses,
            bots=bots,
            house_bots=house_bots,
            programs=programs,
            projections=projections,
            slow_projections={"watch": Reader(store, house_bots.run).prepare},
            pace=pace,
            actions=actions,
        )
        hall, worker = Hall(services, store), new_worker()
        stack.callback(worker.close)
        stack.push_async_callback(runtime.close)
        await (keeper := SettingsKeeper(settings, store, hall)).refresh()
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
            keeper,
            rewards,
            CompetitionService(services, store, worker),
            worker,
            runtime.node,
            actions,
        )
