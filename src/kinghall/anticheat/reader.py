"""Reads hands for the watch in a worker, since tables that wait for the writer would feel it."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import Any

from sqlalchemy import Connection

from kinghall.anticheat import conduct, dossiers, projection
from kinghall.anticheat.projection import Readings
from kinghall.store.history import FinishedHand
from kinghall.store.store import Store
from kinghall.store.todos import Projection

STRANGERS_AT_ONCE, GLANCE_MS = 2, 400


class Attention:
    """Reading a hand costs as much as playing it. A busy hall reads only some of those among strangers."""

    def __init__(self) -> None:
        self._glance = self._read = 0

    def chooses(self, hands: Sequence[FinishedHand], connection: Connection) -> list[FinishedHand]:
        tables = [sorted(seat.player_id for seat in hand.seats if seat.player_id) for hand in hands]
        mates = dossiers.mates_of_each(connection, {one for people in tables for one in people})
        met: set[tuple[str, str]] = set()  # in this batch
        chosen = []
        for hand, people in zip(hands, tables, strict=True):
            pairs = set(combinations(people, 2))
            are_known = any(other in mates.get(one, ()) for one, other in permutations(people, 2))
            if are_known or pairs & met or self.has_time_for(hand):
                chosen.append(hand)
            met |= pairs
        return chosen

    def has_time_for(self, hand: FinishedHand) -> bool:
        glance = hand.ended_ms // GLANCE_MS
        if not 0 <= self._glance - glance < 60_000 // GLANCE_MS:  # later, or the clock has been set back
            self._glance, self._read = glance, 0
        self._read += 1
        return self._read <= STRANGERS_AT_ONCE


class Reader:
    def __init__(self, store: Store, in_a_worker: Callable[..., Awaitable[Any]]) -> None:
        self._store = store
        self._in_a_worker = in_a_worker
        self._attention = Attention()

    async def prepare(self, hands: Sequence[FinishedHand]) -> Projection:
        chosen = await self._store.read(partial(self._attention.chooses, projection.watched(hands)))
        return partial(projection.project, readings=await self._in_a_worker(read, chosen) if chosen else {})


def read(hands: Sequence[FinishedHand]) -> Readings:
    return {hand.id: conduct.read(hand) for hand in hands}
