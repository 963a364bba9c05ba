"""Applies finished hands to tallies, ranks and the rest after the payout, which no bug in them can block."""

import logging
from collections import deque
from functools import partial

from msgspec import Struct
from sqlalchemy import Connection

from kinghall.protocol.addresses import PROJECTIONS, SLOW_PROJECTIONS
from kinghall.protocol.messages import Tick
from kinghall.runtime.actor import Actor, Effects, Failed, Started
from kinghall.services import Services
from kinghall.store import history, todos
from kinghall.store.history import FinishedHand
from kinghall.store.journal import FencedError
from kinghall.store.todos import Projecting, Projection, Todo

# Larger batches cost less, but tables wait for the same writer. One grows to a third of any backlog.
BATCH_HANDS, MOST_HANDS = 32, 100
GATHER_MS = 500  # once hands end faster than they are applied singly
SWEEP_TODOS = 50
RETRY_MS = 60_000

log = logging.getLogger(__name__)


class _Batch(Struct, frozen=True):
    name: str
    hands: list[FinishedHand]
    prepared: Projection | None = None


class _Sweep(Struct, frozen=True):
    found: list[_Batch] | None = None


class Projections(Actor[None]):
    """Each node is handed its own hands. Now and then it sweeps up what a crash or a failure left behind.

    The slow projections have an actor of their own, so that a result sheet's rank never waits for them.
    """

    def __init__(self, services: Services, *, is_slow: bool = False) -> None:
        super().__init__(SLOW_PROJECTIONS if is_slow else PROJECTIONS, None, is_local=True)
        self._services = services
        self._is_slow = is_slow
        self._names = list(services.slow_projections if is_slow else services.projections)
        self._waiting: deque[FinishedHand] = deque()
        self._is_planned = False
        self._last_size = 0

    def handle(self, message: object) -> Effects[None]:
        effects, now_ms = Effects(None), self._services.world.clock.now_ms()
        match message:
            case _ if self.is_retired:
                pass
            case FinishedHand():
                self._waiting.append(message)
                if not self._is_slow:
                    effects.send(SLOW_PROJECTIONS, message)
            case Tick():
                self._is_planned = False
                self._last_size = min(
                    len(self._waiting), MOST_HANDS, max(BATCH_HANDS, len(self._waiting) // 3)
                )
                hands = [self._waiting.popleft() for _ in range(self._last_size)]
                # In turn, so that no commit is long.
                effects.then(*(_Batch(name, hands) for name in self._names))
            case _Batch(prepared=None) if self._is_slow:
                effects.wait_for = partial(self._prepare, message)
            case _Batch(name, hands, prepared):
                effects.writes.append(Projecting(name, prepared or self._services.projections[name], hands))
            case Started() | _Sweep(None):
                effects.read = partial(self._overdue, now_ms)
            case _Sweep(found) if found:
                effects.then(*found, _Sweep())
            case _Sweep() | Failed(_, Started() | _Sweep()):
                effects.after(RETRY_MS, _Sweep())
            case Failed(FencedError()):
                effects.retires = True
            case Failed(_, _Batch(name, [hand])):
                log.error("The projection %s failed on hand %s, and will try again", name, hand.id)
                effects.writes.append(
                    lambda db: todos.put_off(db, Todo(name, hand.id), now_ms + RETRY_MS // 2)
                )
            case Failed(_, _Batch(name, hands)):  # singly, so that one bad hand holds up no other
                effects.then(*(_Batch(name, [hand]) for hand in hands))
        if self._waiting and not self._is_planned and isinstance(message, FinishedHand | Tick):
            self._is_planned, is_busy = True, self._last_size > 1 and len(self._waiting) < BATCH_HANDS
            effects.after(GATHER_MS if is_busy else 0, Tick())
        return effects

    async def _prepare(self, batch: _Batch) -> _Batch:
        return _Batch(batch.name, batch.hands, await self._services.slow_projections[batch.name](batch.hands))

    def _overdue(self, now_ms: int, connection: Connection) -> _Sweep:
        due: dict[str, list[FinishedHand]] = {}
        for todo in todos.due(connection, self._names, now_ms, SWEEP_TODOS):
            due.setdefault(todo.follower, []).append(history.load(connection, todo.hand_id))
        return _Sweep([_Batch(name, hands) for name, hands in due.items()])
