"""What is still to be done about finished hands: one row for each hand and projection."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple, Self, TypeAlias

from sqlalchemy import Connection, bindparam, select

from kinghall.store.history import FinishedHand
from kinghall.store.rows import Rows
from kinghall.store.schema import todos
from kinghall.store.statement import Statement, among
from kinghall.store.store import Bulk

# The hands come in the order in which they ended, and a player may be in several.
Projection: TypeAlias = Callable[[Connection, Sequence[FinishedHand]], None]
# Does a projection's slow part away from the writer, and gives the rest.
Preparation: TypeAlias = Callable[[Sequence[FinishedHand]], Awaitable[Projection]]

_ADD = Rows(todos)
_TICK_OFF = Statement(
    todos.delete()
    .where(todos.c.follower == bindparam("name"), among(todos.c.hand_id, "hands"))
    .returning(todos.c.hand_id)
)


LONGEST_WAIT_MS = 120_000  # a later time was set by a clock that ran ahead


class Todo(NamedTuple):
    follower: str  # the projection, by its column's name
    hand_id: str


def add(connection: Connection, projections: Iterable[str], hands: Sequence[FinishedHand]) -> None:
    _ADD.write(connection, [(name, hand.id, hand.ended_ms) for name in projections for hand in hands])


def due(connection: Connection, projections: Iterable[str], now_ms: int, limit: int) -> list[Todo]:
    query = (
        select(todos.c.follower, todos.c.hand_id)
        .where(todos.c.follower.in_(list(projections)))
        .where(~todos.c.due_ms.between(now_ms + 1, now_ms + LONGEST_WAIT_MS))
        .order_by(todos.c.due_ms, todos.c.hand_id, todos.c.follower)
    )
    return [Todo(*row) for row in connection.execute(query.limit(limit))]


def carry_out(connection: Connection, name: str, project: Projection, hands: Sequence[FinishedHand]) -> None:
    """The rows go in the same transaction as the work, so the work happens exactly once."""
    ticked = {
        hand_id for (hand_id,) in _TICK_OFF.rows(connection, name=name, hands=[one.id for one in hands])
    }
    if ticked:
        project(connection, [hand for hand in hands if hand.id in ticked])


class Projecting(Bulk[None], frozen=True):
    name: str
    project: Projection
    hands: Sequence[FinishedHand]

    @classmethod
    def do_all(cls, connection: Connection, jobs: Sequence[Self]) -> list[None]:
        for job in jobs:
            carry_out(connection, job.name, job.project, job.hands)
        return [None] * len(jobs)


def put_off(connection: Connection, todo: Todo, until_ms: int) -> None:
    connection.execute(todos.update().filter_by(**todo._asdict()).values(due_ms=until_ms))
