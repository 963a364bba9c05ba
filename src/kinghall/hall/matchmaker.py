"""An arena's queue. People are seated with people first, and at random."""

from asyncio import TimerHandle
from collections.abc import Container, Sequence
from statistics import mode
from typing import NamedTuple

from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.hall.letters import (
    Gathered,
    Gone,
    Room,
    Tell,
    Tick,
    Ticket,
    arena_address,
    opener_address,
    player_address,
)
from kinghall.hall.needs import Needs
from kinghall.hall.notices import Waiting
from kinghall.hall.post import Owner
from kinghall.hall.usher import TRIES, Usher
from kinghall.players.ties import Ties

BOTS_AFTER_MS = 5_000
# Seating whoever completes a table at once would let friends choose each other by timing.
DRAW_EVERY_MS = 500
# So many newcomers are a crowd to be lost in. More tables than theirs, dealt at once, would delay all play.
DRAW_AT_ARRIVALS = 24


class _Queued(NamedTuple):
    ticket: Ticket
    ties: Ties
    since_ms: int


class Matchmaker(Owner):
    def __init__(self, needs: Needs, game: str, arena: Arena) -> None:
        super().__init__(arena_address(game, arena.id))
        self._needs = needs
        self._game = game
        self._arena = arena
        spec = GAMES[game]
        self._seats = spec.table_size
        self._fewest = spec.seat_counts.start if spec.lingers else spec.table_size
        self._room: dict[str, Room] = {}  # by table
        self._queue: dict[str, _Queued] = {}  # by player, longest wait first
        self._usher = Usher(self._seats, needs.settings.always_apart, needs.world.clock, needs.world.random)
        self._timer: TimerHandle | None = None
        self._announced: list[str] = []
        self._arrivals = 0  # since the last draw

    async def handle(self, letter: Ticket | Gone | Room | Tick) -> None:
        match letter:
            case Ticket(player_id=player_id):
                earlier, ties = self._queue.get(player_id), letter.ties or Ties(player_id)
                self._queue[player_id] = _Queued(
                    letter, ties, earlier.since_ms if earlier else self._now_ms()
                )
                self._usher.greet(ties)
                self._arrivals += earlier is None
                self._tell(self._queue[player_id], None if letter.people_only else self._first_willing())
            case Gone(player_id, visit):
                if player_id in self._queue and self._queue[player_id].ticket.visit == visit:
                    del self._queue[player_id]
                    self._usher.forget(player_id)
            case Room(sender, places) if places:
                self._room[sender] = letter
            case Room(sender):
                self._room.pop(sender, None)
            case Tick():
                self._timer = None
                self._draw()
        if min(self._arrivals, len(self._queue)) >= DRAW_AT_ARRIVALS:
            self._draw()
        self._plan_draw(changed=not isinstance(letter, Tick))

    def cut_off(self, addresses: Container[str]) -> None:
        for player_id, queued in self._queue.items():
            if player_address(player_id) in addresses:
                self.remind(Gone(player_id, queued.ticket.visit))

    def _draw(self) -> None:
        self._arrivals = 0
        self._fill_tables()
        waiting = [queued.ties for queued in self._queue.values()]
        for party in self._usher.parties(waiting, lambda one: self._has_waited(self._queue[one.player_id])):
            group = [self._queue[one.player_id] for one in party]
            willing = [queued for queued in group if not queued.ticket.people_only]
            if len(group) == self._seats or (
                len(group) >= self._fewest and any(map(self._has_waited, group))
            ):
                self._seat(group)
            elif any(map(self._has_waited, willing)):
                self._seat(willing)
        if self._announced != list(self._queue):
            self._announced, first = list(self._queue), self._first_willing()
            for queued in self._queue.values():
                self._tell(queued, first)

    def _fill_tables(self) -> None:
        """A table that lives on takes newcomers, and sends back any that it has no room for."""
        tables, random = list(self._room), self._needs.world.random
        for queued in list(self._queue.values()):
            if not tables:
                return
            drawn = random.sample(range(len(tables)), min(TRIES, len(tables)))
            people = [self._room[tables[at]].people for at in drawn]
            if (chosen := self._usher.choose(queued.ties, people, len(self._queue))) is None:
                continue
            room = self._room.pop(tables[drawn[chosen]])
            if self._needs.post.send(room.sender, queued.ticket):
                del self._queue[queued.ticket.player_id]
                if room.places > 1:
                    self._room[room.sender] = Room(room.sender, room.places - 1, (*room.people, queued.ties))
            if room.sender not in self._room:
                del tables[drawn[chosen]]

    def _plan_draw(self, *, changed: bool) -> None:
        if changed and not self._needs.pace and self._timer is not None:
            self._timer.cancel()
            self._timer = None
        could_sit = len(self._queue) >= self._fewest or (self._queue and self._room)
        if self._timer is None and (changed or could_sit or self._first_willing()):
            # With no pace a change is drawn at once, but people who are kept apart must not make it spin.
            delay_ms = DRAW_EVERY_MS * (self._needs.pace or (0 if changed else 1))
            self._timer = self._needs.world.clock.call_later(delay_ms, lambda: self.remind(Tick()))

    def _seat(self, group: Sequence[_Queued]) -> None:
        """The table opens where most of its people are connected."""
        post, tickets = self._needs.post, tuple(self._queue.pop(one.ticket.player_id).ticket for one in group)
        node = mode(post.node_of(player_address(ticket.player_id)) for ticket in tickets)
        post.send(opener_address(node), Gathered(self._game, self._arena, tickets))

    def _tell(self, queued: _Queued, first_willing: _Queued | None) -> None:
        ticket = queued.ticket
        bots_in_ms = None if ticket.people_only else self._bots_in_ms(first_willing or queued)
        notice = Waiting(
            self._game, self._arena.id, min(len(self._queue), self._seats), self._seats, bots_in_ms
        )
        self._needs.post.send(player_address(ticket.player_id), Tell(self.address, ticket.visit, notice))

    def _first_willing(self) -> _Queued | None:
        """Of those who will play with bots."""
        return next((queued for queued in self._queue.values() if not queued.ticket.people_only), None)

    def _has_waited(self, queued: _Queued) -> bool:
        return self._bots_in_ms(queued) == 0

    def _bots_in_ms(self, queued: _Queued) -> int:
        return max(0, queued.since_ms + round(BOTS_AFTER_MS * self._needs.pace) - self._now_ms())

    def _now_ms(self) -> int:
        return self._needs.world.clock.steady_ms()
