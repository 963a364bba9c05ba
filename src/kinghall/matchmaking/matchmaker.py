"""An arena's queue. People are seated with people first, and at random."""

from collections.abc import Sequence
from typing import NamedTuple

from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.matchmaking.seating_policy import TRIES, SeatingPolicy
from kinghall.players.ties import Ties
from kinghall.protocol.addresses import arena_address, player_address, spawner_address
from kinghall.protocol.messages import Gone, SpawnTable, Tell, Tick, Ticket, Vacancy
from kinghall.protocol.notices import Waiting
from kinghall.runtime.actor import Actor, CutOff, Effects
from kinghall.services import Services

BOTS_AFTER_MS = 5_000
# Seating whoever completes a table at once would let friends choose each other by timing.
DRAW_EVERY_MS = 500
# So many newcomers are a crowd to be lost in. More tables than theirs, dealt at once, would delay all play.
DRAW_AT_ARRIVALS = 24


class _Queued(NamedTuple):
    ticket: Ticket
    ties: Ties
    since_ms: int


class Matchmaker(Actor[None]):
    def __init__(self, services: Services, game: str, arena: Arena) -> None:
        super().__init__(arena_address(game, arena.id), None)
        spec, world = GAMES[game], services.world
        self._services = services
        self._game = game
        self._arena = arena
        self._seats = spec.table_size
        self._fewest = spec.seat_counts.start if spec.lingers else spec.table_size
        self._vacancies: dict[str, Vacancy] = {}  # by table
        self._queue: dict[str, _Queued] = {}  # by player, longest wait first
        self._seating = SeatingPolicy(self._seats, services.settings.always_apart, world.clock, world.random)
        self._is_draw_planned = False
        self._announced: list[str] = []
        self._arrivals = 0  # since the last draw

    def handle(self, message: object) -> Effects[None]:
        effects = Effects(None)
        match message:
            case Ticket(player_id):
                earlier, ties = self._queue.get(player_id), message.ties or Ties(player_id)
                self._queue[player_id] = _Queued(
                    message, ties, earlier.since_ms if earlier else self._now_ms()
                )
                self._seating.greet(ties)
                self._arrivals += earlier is None
                self._tell(
                    effects, self._queue[player_id], None if message.people_only else self._first_willing()
                )
            case Gone(player_id, session):
                if player_id in self._queue and self._queue[player_id].ticket.session == session:
                    del self._queue[player_id]
                    self._seating.forget(player_id)
            case Vacancy(sender, places) if places:
                self._vacancies[sender] = message
            case Vacancy(sender):
                self._vacancies.pop(sender, None)
            case CutOff(addresses):
                for player_id, queued in self._queue.items():
                    if player_address(player_id) in addresses:
                        effects.then(Gone(player_id, queued.ticket.session))
            case Tick():
                self._is_draw_planned = False
                self._draw(effects)
        if min(self._arrivals, len(self._queue)) >= DRAW_AT_ARRIVALS:
            self._draw(effects)
        self._plan_draw(effects, changed=not isinstance(message, Tick))
        return effects

    def _draw(self, effects: Effects[None]) -> None:
        self._arrivals, self._seating.always_apart = 0, self._services.settings.always_apart
        self._fill_tables(effects)
        waiting = [queued.ties for queued in self._queue.values()]
        for party in self._seating.parties(waiting, lambda one: self._has_waited(self._queue[one.player_id])):
            group = [self._queue[one.player_id] for one in party]
            willing = [queued for queued in group if not queued.ticket.people_only]
            if len(group) == self._seats or (
                len(group) >= self._fewest and any(map(self._has_waited, group))
            ):
                self._seat(effects, group)
            elif any(map(self._has_waited, willing)):
                self._seat(effects, willing)
        if self._announced != list(self._queue):
            self._announced, first = list(self._queue), self._first_willing()
            for queued in self._queue.values():
                self._tell(effects, queued, first)

    def _fill_tables(self, effects: Effects[None]) -> None:
        """A table that lives on takes newcomers, and sends back any that it has no room for."""
        tables, random = list(self._vacancies), self._services.world.random
        for queued in list(self._queue.values()):
            if not tables:
                return
            drawn = random.sample(range(len(tables)), min(TRIES, len(tables)))
            people = [self._vacancies[tables[at]].people for at in drawn]
            if (chosen := self._seating.choose(queued.ties, people, len(self._queue))) is None:
                continue
            table = self._vacancies.pop(tables[drawn[chosen]])
            if self._services.router.has(table.sender):
                effects.send(table.sender, self._queue.pop(queued.ticket.player_id).ticket)
                if table.places > 1:
                    left = Vacancy(table.sender, table.places - 1, (*table.people, queued.ties))
                    self._vacancies[table.sender] = left
            if table.sender not in self._vacancies:
                del tables[drawn[chosen]]

    def _plan_draw(self, effects: Effects[None], *, changed: bool) -> None:
        pace = self._services.pace
        could_sit = len(self._queue) >= self._fewest or (self._queue and self._vacancies)
        # With no pace a change is drawn at once, but people who are kept apart must not make it spin.
        if (changed and not pace) or (
            not self._is_draw_planned and (changed or could_sit or self._first_willing())
        ):
            self._is_draw_planned = True
            effects.after(DRAW_EVERY_MS * (pace or (0 if changed else 1)), Tick())

    def _seat(self, effects: Effects[None], group: Sequence[_Queued]) -> None:
        tickets = tuple(self._queue.pop(one.ticket.player_id).ticket for one in group)
        node = self._services.router.home_for(player_address(one.player_id) for one in tickets)
        arena = self._services.settings.open_arena(self._game, self._arena.id) or self._arena
        effects.send(spawner_address(node), SpawnTable(self._game, arena, tickets))

    def _tell(self, effects: Effects[None], queued: _Queued, first_willing: _Queued | None) -> None:
        ticket, people = queued.ticket, min(len(self._queue), self._seats)
        bots_in_ms = None if ticket.people_only else self._bots_in_ms(first_willing or queued)
        notice = Waiting(self._game, self._arena.id, people, self._seats, bots_in_ms)
        effects.send(player_address(ticket.player_id), Tell(self.address, ticket.session, notice))

    def _first_willing(self) -> _Queued | None:
        """Of those who will play with bots."""
        return next((queued for queued in self._queue.values() if not queued.ticket.people_only), None)

    def _has_waited(self, queued: _Queued) -> bool:
        return self._bots_in_ms(queued) == 0

    def _bots_in_ms(self, queued: _Queued) -> int:
        return max(0, queued.since_ms + round(BOTS_AFTER_MS * self._services.pace) - self._now_ms())

    def _now_ms(self) -> int:
        return self._services.world.clock.steady_ms()
