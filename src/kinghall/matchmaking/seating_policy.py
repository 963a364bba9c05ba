"""Who in an arena's queue may sit with whom. See docs/hosts/collusion.md."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice
from random import Random
from typing import TypeAlias

from kinghall.players.ties import Ties
from kinghall.world import Clock

TRIES = 8  # tables looked at for each person, so that a draw's cost is linear
ABOUT_MS = 180_000  # someone who queued this lately is probably playing, and will queue again
ABOUT_PEOPLE = 16

Party: TypeAlias = list[Ties]


class SeatingPolicy:
    def __init__(self, seats: int, always_apart: bool, clock: Clock, random: Random) -> None:
        self._seats = seats
        self.always_apart = always_apart
        self._clock = clock
        self._random = random
        self._seen: dict[str, tuple[Ties, int]] = {}  # the latest last

    def greet(self, person: Ties) -> None:
        self.forget(person.player_id)
        self._seen[person.player_id] = person, self._clock.steady_ms()
        if len(self._seen) > ABOUT_PEOPLE:
            del self._seen[next(iter(self._seen))]

    def forget(self, player_id: str) -> None:
        self._seen.pop(player_id, None)

    def parties(self, queue: Sequence[Ties], has_waited: Callable[[Ties], bool]) -> list[Party]:
        """Divide a queue, given longest wait first. A party that fills a table may sit down now."""
        if self._are_alone(queue):
            return self._pack(queue, Ties.bars)
        whole_tables = len(queue) - len(queue) % self._seats
        lucky = self._random.sample(queue[:whole_tables], whole_tables)
        # The tied go first, while there are still strangers to put between them.
        ids, marks = {one.player_id for one in lucky}, Counter(mark for one in lucky for mark in one.marks)
        lucky.sort(
            key=lambda one: (
                ids.isdisjoint(one.known | one.separated_from) and all(marks[mark] == 1 for mark in one.marks)
            )
        )
        apart = self._pack([*lucky, *queue[whole_tables:]], Ties.binds)
        if self.always_apart:
            return apart
        parties = [party for party in apart if len(party) > 1]
        for party in self._pack((party[0] for party in apart if len(party) == 1), Ties.bars):
            if any(map(has_waited, party)) or not self._is_stranger_about(party[0]):
                parties.append(party)
            else:
                parties += ([one] for one in party)
        return parties

    def choose(self, person: Ties, tables: Sequence[Collection[Ties]], queue_length: int) -> int | None:
        """Which of a few tables that live on the person may join."""
        for at, table in enumerate(tables):
            if not any(map(person.binds, table)):
                return at
        if self.always_apart:
            return None
        for at, table in enumerate(tables):
            if not any(map(person.bars, table)) and (
                (all(map(person.binds, table)) and not self._is_stranger_about(person))
                or (len(tables) == 1 and self._are_alone([*table, person], others=queue_length - 1))
            ):
                return at
        return None

    def _pack(self, people: Iterable[Ties], clash: Callable[[Ties, Ties], bool]) -> list[Party]:
        parties: list[Party] = []
        short: list[Party] = []
        for person in people:
            for at, party in enumerate(islice(short, TRIES)):
                if not any(clash(person, other) for other in party):
                    party.append(person)
                    if len(party) == self._seats:
                        del short[at]
                    break
            else:
                parties.append([person])
                short.append(parties[-1])
        return parties

    def _are_alone(self, people: Sequence[Ties], others: int = 0) -> bool:
        """The whole arena would fit at one table, as a family at home does."""
        if self.always_apart or len(people) + others > self._seats:
            return False
        return len({one.player_id for one in (*people, *self._about())}) <= self._seats

    def _is_stranger_about(self, person: Ties) -> bool:
        return any(one.player_id != person.player_id and not person.binds(one) for one in self._about())

    def _about(self) -> Iterable[Ties]:
        since_ms = self._clock.steady_ms() - ABOUT_MS
        return (person for person, seen_ms in self._seen.values() if seen_ms > since_ms)
