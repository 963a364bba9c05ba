"""An arena's queue. People are seated with people first, and at random."""

from asyncio import TimerHandle
from collections.abc import Sequence
from typing import NamedTuple

from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.hall.letters import Gone, Room, Tell, Tick, Ticket, arena_address, player_address
from kinghall.hall.needs import Needs
from kinghall.hall.notices import Waiting
from kinghall.hall.post import Owner
from kinghall.hall.table import Table

BOTS_AFTER_MS = 5_000
# Seating whoever completes a table at once would let friends choose each other by timing.
DRAW_EVERY_MS = 500


class _Queued(NamedTuple):
    ticket: Ticket
    since_ms: int


class Matchmaker(Owner):
    def __init__(self, needs: Needs, game: str, arena: Arena) -> None:
        super().__init__(arena_address(game, arena.id))
        self._needs = needs
        self._game = game
        self._arena = arena
        profile = GAMES[game].profile
        self._seats = profile.table_size
        self._fewest = profile.seat_counts.start if profile.lingers else profile.table_size
        self._room: dict[str, int] = {}  # places for people, by table
        self._queue: dict[str, _Queued] = {}  # by player, longest wait first
        self._timer: TimerHandle | None = None
        self._announced: list[str] = []

    async def handle(self, letter: Ticket | Gone | Room | Tick) -> None:
        match letter:
            case Ticket(player_id=player_id):
                earlier = self._queue.get(player_id)
                self._queue[player_id] = _Queued(letter, earlier.since_ms if earlier else self._now_ms())
                self._tell(self._queue[player_id])
            case Gone(player_id, visit):
                if player_id in self._queue and self._queue[player_id].ticket.visit == visit:
                    del self._queue[player_id]
            case Room(sender, places) if places:
                self._room[sender] = places
            case Room(sender):
                self._room.pop(sender, None)
            case Tick():
                self._timer = None
                self._draw()
        self._plan_draw(changed=not isinstance(letter, Tick))

    def _draw(self) -> None:
        self._fill_tables()
        waiting = list(self._queue.values())
        lucky = waiting[: len(waiting) - len(waiting) % self._seats]
        self._needs.world.random.shuffle(lucky)
        for start in range(0, len(lucky), self._seats):
            self._seat(lucky[start : start + self._seats])
        rest, willing = list(self._queue.values()), self._willing()
        if len(rest) >= self._fewest and self._bots_in_ms(rest[0]) == 0:
            self._seat(rest)
        elif willing and self._bots_in_ms(willing[0]) == 0:
            self._seat(willing)
        if self._announced != list(self._queue):
            self._announced = list(self._queue)
            for queued in self._queue.values():
                self._tell(queued)

    def _fill_tables(self) -> None:
        """A table that lives on takes newcomers, and sends back any that it has no room for."""
        while self._queue and self._room:
            player_id, table = next(iter(self._queue)), self._needs.world.random.choice(list(self._room))
            places = self._room.pop(table)
            if self._needs.post.send(table, self._queue[player_id].ticket):
                del self._queue[player_id]
                if places > 1:
                    self._room[table] = places - 1

    def _plan_draw(self, *, changed: bool) -> None:
        if self._timer is None and (changed or self._willing() or len(self._queue) >= self._fewest):
            delay_ms = DRAW_EVERY_MS * self._needs.pace
            self._timer = self._needs.world.clock.call_later(delay_ms, lambda: self.remind(Tick()))

    def _seat(self, group: Sequence[_Queued]) -> None:
        tickets = [self._queue.pop(queued.ticket.player_id).ticket for queued in group]
        self._needs.post.open(Table.gathered(self._needs, self._game, self._arena, tickets))

    def _tell(self, queued: _Queued) -> None:
        ticket = queued.ticket
        bots_in_ms = None if ticket.people_only else self._bots_in_ms(self._willing()[0])
        notice = Waiting(
            self._game, self._arena.id, min(len(self._queue), self._seats), self._seats, bots_in_ms
        )
        self._needs.post.send(player_address(ticket.player_id), Tell(self.address, ticket.visit, notice))

    def _willing(self) -> list[_Queued]:
        """Those who will play with bots."""
        return [queued for queued in self._queue.values() if not queued.ticket.people_only]

    def _bots_in_ms(self, queued: _Queued) -> int:
        return max(0, queued.since_ms + round(BOTS_AFTER_MS * self._needs.pace) - self._now_ms())

    def _now_ms(self) -> int:
        return self._needs.world.clock.steady_ms()
