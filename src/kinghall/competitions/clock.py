"""Runs the clocks of timed rounds, on elapsed time that leaves out the hall's own pauses and restarts."""

from functools import partial

from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.competitions import keeping
from kinghall.protocol.addresses import ROUND_CLOCKS
from kinghall.protocol.messages import Tick
from kinghall.runtime.actor import Actor, Effects, Failed, Started
from kinghall.services import Services
from kinghall.store.schema.clubs import competitions

BEAT_MS = 2_000


class _Beat(Struct, frozen=True):
    pass


class _Running(Struct, frozen=True):
    spent_ms: dict[tuple[str, int], int]  # by competition and round


class RoundClocks(Actor[None]):
    """It sleeps while no clock runs. A `Tick` wakes it, from an order or from any timed table."""

    def __init__(self, services: Services) -> None:
        super().__init__(ROUND_CLOCKS, None)
        self._services = services
        self._running = _Running({})
        self._beat_ms = 0

    def handle(self, message: object) -> Effects[None]:
        effects, play_ms = Effects(None), self._services.pauses.play_ms()
        match message:
            case Started() | Tick() if not self._running.spent_ms:
                self._beat_ms, effects.read = play_ms, _running
            case _Beat():
                spent = {key: ms + play_ms - self._beat_ms for key, ms in self._running.spent_ms.items()}
                self._beat_ms = play_ms
                effects.writes.append(partial(_advance, spent, self._services.world.clock.now_ms()))
            case _Running():
                self._running = message
                if message.spent_ms:
                    effects.after(BEAT_MS, _Beat())
            case Failed():
                self._running = _Running({})
        return effects


def _advance(spent: dict[tuple[str, int], int], now_ms: int, connection: Connection) -> _Running:
    for key in spent.keys() & _running(connection).spent_ms.keys():
        with keeping.changing(connection, key[0]) as competition:
            now = competition.rounds[-1]
            now.spent_ms, now.clocked_ms = max(now.spent_ms, spent[key]), now_ms
    return _running(connection)


def _running(connection: Connection) -> _Running:
    ids = connection.scalars(select(competitions.c.id).filter_by(clock_runs=1)).all()
    running = (keeping.load(connection, one) for one in ids)
    return _Running({(one.id, len(one.rounds)): one.rounds[-1].spent_ms for one in running})
