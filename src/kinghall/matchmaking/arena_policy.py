"""A table in an arena: its people stake gold, and it deals again while they stay and the game lives on."""

from functools import partial
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection

from kinghall.games.arena import Arena
from kinghall.games.registry import GAMES
from kinghall.games.rules import Result
from kinghall.players import house_limit, sanctions
from kinghall.players.sanctions import Restraints
from kinghall.players.ties import Ties
from kinghall.protocol.addresses import arena_address, player_address, table_address
from kinghall.protocol.messages import Dismiss, Paid, Ticket, Vacancy
from kinghall.protocol.requests import Join
from kinghall.runtime.actor import CutOff, Effects, Started
from kinghall.services import Services
from kinghall.table.entries import Opened
from kinghall.table.hand import HandState
from kinghall.table.members import Member, TableMembers
from kinghall.table.policy import REDEAL_MS, SHEET_MS, Deal, rest_ms
from kinghall.table.seating import Sitters, reseat
from kinghall.wallet.escrow import RangeError, UnseatableError

IDLE_HANDS = 2  # then the player is stood up, rather than bled of antes and fees


class _Due(Struct, frozen=True):
    """The next deal, or the end of a table that has none."""


class _Cleared(Struct, frozen=True):
    """What the host and the limits say of the people, which may have changed since they sat down."""

    restraints: dict[str, Restraints] = {}
    done_with_bots: set[str] = set()


class ArenaPolicy:
    def __init__(
        self, services: Services, table_id: str, game: str, arena: Arena, tickets: tuple[Ticket, ...] = ()
    ) -> None:
        self.members = TableMembers(table_id)
        self._services = services
        self._address = table_address(table_id)
        self._game = GAMES[game]
        self._arena = arena
        self._ties = {ticket.player_id: ticket.ties for ticket in tickets}
        self._deal_at_ms: int | None = None
        self._is_dormant = False  # it would deal, but everyone is away
        self._places = 0  # as the arena knows them
        for ticket in tickets:
            self.members.add(Member.of(ticket))

    def handle(self, effects: Effects[Any], message: object) -> Deal | None:
        deal = None
        match message:
            case Started() if effects.state is None:
                deal = self._draw_up(effects)  # the tickets are fresh
            case _Due() if self._deal_at_ms is None or not self._is_open():
                effects.then(Dismiss())
            case _Due() if self._services.pauses.causes:
                effects.after(REDEAL_MS, _Due())
            case _Due():
                ids, now_ms = [one.player_id for one in self.members], self._services.world.clock.now_ms()
                effects.read = partial(self._clear, ids, now_ms)
            case _Cleared():
                self._obey(effects, message)
                deal = self._draw_up(effects)
            case Opened() if self._game.lingers:  # the page shows their gold, which the fee has just changed
                for player_id in effects.state.people.values():
                    effects.send(player_address(player_id), Paid())
            case Ticket() | CutOff():
                self._places = -1  # the arena has counted the ticket, or has moved and knows nothing
        self._take_stock(effects)
        return deal

    def admits(self, effects: Effects[Any], ticket: Ticket) -> bool:
        if has_room := effects.state is not None and self._free_places() > 0:
            self._ties = {one.player_id: one for one in self._people()} | {ticket.player_id: ticket.ties}
        else:
            effects.send(arena_address(self._game.id, self._arena.id), ticket)
        return has_room

    def cannot_seat(self, effects: Effects[Any], error: UnseatableError) -> None:
        member = self.members.find(error.player_id)
        if isinstance(error, RangeError) and member is not None:
            self._send_to_queue(effects, member)
        else:
            self.members.release(effects, error.player_id)
        effects.then(_Cleared())

    def after_hand(self, effects: Effects[Any], result: Result) -> None:
        for member in self.members:
            is_idle = member.session is None or (
                member.seat is not None and effects.state.timeouts[member.seat]
            )
            member.idle_hands = member.idle_hands + 1 if is_idle else 0
        if result.void or self._game.lingers:
            self._plan_deal(effects, rest_ms(self._services.pace, is_void=result.void))
        else:
            effects.after(SHEET_MS, _Due())

    def next_in_ms(self) -> int | None:
        at_ms = self._deal_at_ms
        return None if at_ms is None else max(0, at_ms - self._services.world.clock.steady_ms())

    def _is_open(self) -> bool:
        """The host may have closed the arena, or lifted its ceiling."""
        today = self._services.settings.open_arena(self._game.id, self._arena.id)
        self._arena = today or self._arena
        return today is not None

    def _plan_deal(self, effects: Effects[Any], delay_ms: int) -> None:
        self._deal_at_ms = self._services.world.clock.steady_ms() + delay_ms
        effects.after(delay_ms, _Due())

    def _take_stock(self, effects: Effects[Any]) -> None:
        if not self.members and (effects.state is None or effects.state.result is not None):
            effects.retires = True
        elif self._is_dormant and any(member.session for member in self.members):
            self._is_dormant = False
            self._plan_deal(effects, rest_ms(self._services.pace, is_void=True))
        elif self.next_in_ms() and self.members.all_proceed():
            self._plan_deal(effects, 0)
        if self._places != (places := self._free_places()):
            self._places = places
            vacancy = Vacancy(self._address, places, self._people())
            effects.send(arena_address(self._game.id, self._arena.id), vacancy)

    def _clear(self, ids: list[str], now_ms: int, connection: Connection) -> _Cleared:
        sated = house_limit.reached(
            connection, self._services.settings, ids, self._game.id, self._arena, now_ms
        )
        return _Cleared(sanctions.of_each(connection, ids, now_ms), sated)

    def _obey(self, effects: Effects[Any], cleared: _Cleared) -> None:
        """Of two who are separated, the later to come moves."""
        staying: set[str] = set()
        for member in self.members:
            restraints = cleared.restraints.get(member.player_id, Restraints())
            if restraints.banned:
                self.members.release(effects, member.player_id, why="banned")
            elif staying & restraints.separated_from or (
                member.player_id in cleared.done_with_bots and self._would_meet_bots()
            ):
                self._send_to_queue(effects, member)
            elif self._game.lingers and (member.leaving or member.idle_hands >= IDLE_HANDS):
                self.members.release(effects, member.player_id, why=None if member.leaving else "idle")
            else:
                staying.add(member.player_id)

    def _draw_up(self, effects: Effects[Any]) -> Deal | None:
        """A table that does not live on keeps its people or breaks up."""
        last: HandState | None = effects.state
        game, world, self._deal_at_ms = self._game, self._services.world, None
        players = [member for member in self.members if member.session or not game.lingers]
        seats = len(players) if any(member.people_only for member in players) else game.table_size
        lacks_someone = last is not None and not game.lingers and len(players) < len(last.people)
        if not players or seats not in game.seat_counts or lacks_someone:
            for member in players:
                self._send_to_queue(effects, member)
            self._is_dormant = True
            effects.after(SHEET_MS, _Due())
            return None
        before: Sitters = list(last.opened.sitters) if last else []
        return Deal(
            hand=world.new_dated_id(),
            game=game.id,
            arena=self._arena,
            sitters=reseat(before, {one.player_id: one.persona for one in players}, seats, world.random),
            carry={} if last is None or last.aborted else game.carry(last.state),
            secret=world.random.randbytes(32).hex(),
            turn_seconds=self._services.settings.timings[game.id].seconds,
            pilots=dict.fromkeys(last.trusting_at_redeal() if last else (), "trustee"),
        )

    def _send_to_queue(self, effects: Effects[Any], member: Member) -> None:
        """If their gold no longer suits the arena, it is the queue that tells them so."""
        join = Join(member.pledge, self._game.id, self._arena.id, member.people_only)
        self.members.release(effects, member.player_id, join)

    def _people(self) -> tuple[Ties, ...]:
        """After a restart, only their ids are known."""
        return tuple(self._ties.get(member.player_id) or Ties(member.player_id) for member in self.members)

    def _free_places(self) -> int:
        """An empty table has nobody for a newcomer to join."""
        is_open = self._game.lingers and any(one.session and not one.leaving for one in self.members)
        return self._game.table_size - len(self.members) if is_open else 0

    def _would_meet_bots(self) -> bool:
        here = [member for member in self.members if member.session and not member.leaving]
        return len(here) < self._game.table_size and not any(member.people_only for member in here)
