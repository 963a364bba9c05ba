"""What every kind of match shares: a journalled state, members, and hands played for points."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.games.registry import GAMES
from kinghall.matches import heats
from kinghall.matches import state as states
from kinghall.matches.heats import Fates
from kinghall.matches.match_policy import resumed_table
from kinghall.matches.presence import Deadlines, MatchPresence
from kinghall.matches.state import Entrant, Heat, State
from kinghall.players import guests
from kinghall.players.persona import Persona
from kinghall.protocol.addresses import MATCH_REGISTRY, match_address, player_address, table_address
from kinghall.protocol.match_notices import Parted, Why
from kinghall.protocol.match_requests import MemberRequest, Quit, Renamed, Watch
from kinghall.protocol.messages import (
    Attend,
    Dismiss,
    Entering,
    FromSession,
    Gone,
    Hold,
    MatchRequest,
    Paid,
    Played,
    Pledged,
    Proceeded,
    Tell,
    Tick,
    Ticket,
)
from kinghall.protocol.notices import Refused
from kinghall.runtime.actor import Actor, CutOff, Effects, Failed, Started
from kinghall.services import Services
from kinghall.store.journal import FencedError
from kinghall.store.pauses import RECOVERY_MS
from kinghall.table.entries import Occasion
from kinghall.table.policy import rest_ms
from kinghall.world import DeniedError

IDLE_MS = 12 * 3_600_000  # then a match that nobody touches is closed
LOOK_EVERY_MS = 1_000
MEND_EVERY_MS = 10_000

Chore: TypeAlias = Callable[[Connection], object]  # is committed with the change that calls for it


class _Named(Struct, frozen=True):
    personas: dict[str, Persona]


class _Review(Struct, frozen=True):
    """Follows every message, so that what is then due never shares the fate of a refused request."""


class Match(Actor[State]):
    """A handler changes `effects.state`, a copy, and `save` has it written and shown."""

    absence_ms: int | None = 60_000  # how long a deal waits for someone who is away

    def __init__(self, services: Services, state: State) -> None:
        super().__init__(match_address(state.id), state)
        self.services = services
        self.deadlines = Deadlines()
        self.presence = MatchPresence(services.world.clock, state.id, self.deadlines)
        self._rest_until_ms: dict[str | None, int] = {}  # by the last hand of a heat
        self._changed_ms = self._mended_ms = self.steady_ms()
        self._calm_ms = self.steady_ms() + (RECOVERY_MS if state.next_seq else 0)
        self._has_faulted = False

    @abstractmethod
    def admit(self, draft: State, player_id: str) -> Chore | None:
        """Add the player, or raise `DeniedError`."""

    @abstractmethod
    def progress(self, draft: State) -> Chore | None:
        """Whatever is due now: starting, the next round, the end."""

    def scored(self, draft: State, heat: Heat, nets: tuple[int, ...]) -> Chore | None:
        draft.sheet.append(nets)
        return None

    def serve(self, effects: Effects[State], me: Entrant, request: MemberRequest) -> None:
        raise DeniedError("not_here")

    def may_deal(self, draft: State, heat: Heat) -> bool:
        return not draft.is_played_out(heat) and not draft.is_held

    def newcomers(self) -> list[str]:
        """Players who may be seated without entering, and whose names must be known by then."""
        return []

    def is_done_with(self, me: Entrant) -> bool:
        """Only the result is left for them to read."""
        return self.state.phase == "over"

    def let_quit(self, draft: State, me: Entrant) -> None:
        me.quit = True
        if draft.phase == "gathering":
            draft.entrants.remove(me)

    def shuffle_for(self, heat: Heat) -> tuple[Occasion, str]:
        """The hand's occasion and secret."""
        return Occasion(self.state.id, self.state.kind), self.services.world.random.randbytes(32).hex()

    def handle(self, message: object) -> Effects[State]:
        effects = Effects(self.state.copy())
        match message:
            case Failed(error, cause):
                self._recover(effects, error, cause)
                return effects
            case _Named(personas):
                self.presence.personas |= personas
                if personas.keys() <= self.state.people().keys():  # someone has a new name
                    self.presence.show(effects)
                return effects
            case Entering() if message.leaving == self.address:
                self._pass_on(effects, message)
            case Entering() if self.is_retired or self._has_begun_without(message.player_id):
                effects.send(MATCH_REGISTRY, replace(message, turned_away=self.state.id))
            case _ if self.is_retired:
                return effects
            case _ if unnamed := self._unnamed(message):
                effects.read = lambda db: _Named({one: guests.find(db, one).persona for one in unnamed})
                effects.then(message)
                return effects
            case _Review():
                self._carry_on(effects)
                return effects
            case Entering(player_id, session):
                if player_id not in self.state.people():
                    self.save(effects, self.admit(effects.state, player_id))
                effects.then(Attend(player_id, session))
            case FromSession(player_id) if player_id in self.state.people():
                self._hear(effects, effects.state.people()[player_id], message)
            case Played():
                self._score(effects, message)
            case Proceeded(hand_id):
                self._rest_until_ms.pop(hand_id, None)
            case CutOff(lost):
                for player_id, here in self.presence.of.items():
                    if player_address(player_id) in lost and here.session:
                        effects.then(Gone(player_id, here.session))
            case Fates():
                self._mend(effects, message)
            case Started() if self.state.next_seq:
                effects.state.writer, self._has_faulted = self.services.world.new_id(), True
                self.save(effects)
                effects.then(Tick())
            case Started():
                effects.after(LOOK_EVERY_MS, Tick())
                return effects  # its first entrant is on the way
            case Tick():
                effects.after(LOOK_EVERY_MS, Tick())
                self._look_for_lost_tables(effects)
                if self.state.is_held:  # a table forgets it in a restart
                    self._hold_tables(effects)
        effects.then(_Review())
        return effects

    def save(self, effects: Effects[State], chore: Chore | None = None, why: Why = "closed") -> None:
        before, draft = self.state, effects.state
        node, now_ms = self.services.router.node, self.services.world.clock.now_ms()
        draft.next_seq, self._changed_ms = before.next_seq + 1, self.steady_ms()

        def job(connection: Connection) -> None:
            if states.save(connection, before, draft, node, now_ms) and chore is not None:
                chore(connection)

        effects.writes.append(job)
        for player_id in sorted(before.people().keys() - draft.people().keys()):
            self.presence.tell(effects, player_id, Parted(why))
            self.presence.of[player_id].session = None
        self.presence.show(effects)
        if draft.is_held != before.is_held:
            self._hold_tables(effects)
        if not draft.people() or (draft.phase == "over" and before.phase != "over"):
            self._dismiss(effects, [hand for heat in before.heats for hand in (heat.last_hand, heat.hand)])
            effects.sends += [
                (player_address(one), Paid()) for one, own in draft.people().items() if own.prize
            ]

    def steady_ms(self) -> int:
        return self.services.world.clock.steady_ms()

    def is_calm(self) -> bool:
        """False around a restart or a pause, when people who seem away are only dialling again."""
        return self.steady_ms() >= self._calm_ms and self.services.pauses.is_calm()

    def is_rested(self, heat: Heat) -> bool:
        """Everyone has had time to read the last result."""
        return heat.hand is None and self.steady_ms() >= self._rest_until_ms.get(heat.last_hand, 0)

    def _unnamed(self, message: object) -> list[str]:
        ids = [*(one.who for one in self.state.entrants), *self.newcomers()]
        ids += [message.player_id] if isinstance(message, Entering) else []
        return [one for one in ids if isinstance(one, str) and one not in self.presence.personas]

    def _has_begun_without(self, player_id: str) -> bool:
        state = self.state
        return state.kind == "tournament" and state.phase != "gathering" and player_id not in state.people()

    def _recover(self, effects: Effects[State], error: Exception, cause: object) -> None:
        if isinstance(error, DeniedError) and isinstance(cause, FromSession):
            refusal = Tell(self.address, cause.session, Refused(error.code, error.params))
            effects.send(player_address(cause.player_id), refusal)
        else:
            self._has_faulted = True
            effects.after(LOOK_EVERY_MS, Tick())
        effects.retires = isinstance(error, FencedError) or not self.state.people()

    def _hear(self, effects: Effects[State], me: Entrant, message: FromSession) -> None:
        here = self.presence.of[message.player_id]
        match message:
            case Pledged():
                here.pledge = message.pledge
            case Attend():
                here.session = message.session
                self.presence.show(effects)
                self._show_to_table(effects, me)
            case Gone() if message.session == here.session:
                here.session = None
                self.presence.show(effects)
            case MatchRequest(request=Watch()):
                self._show_to_table(effects, me)
            case MatchRequest(request=Renamed()):
                del self.presence.personas[message.player_id]
            case MatchRequest(request=Quit()):
                self.let_quit(effects.state, me)
                self.save(effects, why="quit")
            case MatchRequest():
                self.serve(effects, me, message.request)

    def _pass_on(self, effects: Effects[State], entering: Entering) -> None:
        """Someone who is only reading the last sheet may go straight to another room."""
        if (me := effects.state.people().get(entering.player_id)) is not None:
            if not self.is_done_with(me):
                raise DeniedError("in_match")
            self.let_quit(effects.state, me)
            self.save(effects, why="quit")
        effects.send(str(entering.bound_for), replace(entering, leaving=None))

    def _show_to_table(self, effects: Effects[State], me: Entrant) -> None:
        heat, session = self.state.heat_of(me), self.presence.of[str(me.who)].session
        if heat and heat.hand and session:
            effects.send(table_address(heat.hand), Ticket(str(me.who), session, self.presence.persona(me)))

    def _score(self, effects: Effects[State], played: Played) -> None:
        draft, chore = effects.state, None
        heat = next((one for one in draft.heats if one.hand == played.hand), None)
        if heat is None or draft.phase == "over":
            return
        heat.hand, heat.last_hand, heat.carry = (
            None,
            played.hand,
            heat.carry if played.carry is None else played.carry,
        )
        if played.ending == "played":
            heat.played += 1
            nets = dict(zip(heat.sitting, played.nets, strict=True))
            for number, net in nets.items():
                draft.entrant(number).score += net
            chore = self.scored(draft, heat, tuple(nets[number] for number in heat.numbers))
        for entrant in draft.entrants:
            if entrant.joined_at:  # a void hand is dealt again, and a stand-in is in the new deal
                entrant.joined_at = min(entrant.joined_at, heat.played)
        for player_id in played.trusting:
            self.presence.of[player_id].trusts = True
        pause_ms = rest_ms(self.services.pace, is_void=played.ending == "void")
        self._rest_until_ms[played.hand] = self.steady_ms() + pause_ms
        effects.after(pause_ms, _Review())
        self.save(effects, chore)

    def _carry_on(self, effects: Effects[State]) -> None:
        before, draft = self.state, effects.state
        is_timed = draft.phase == "gathering" and self.deadlines.start_ms is not None
        if not draft.people():
            effects.retires = True
            return
        if self.steady_ms() - self._changed_ms > IDLE_MS and not is_timed:
            for entrant in draft.entrants:
                entrant.quit = effects.retires = True
            self.save(effects)
            return
        chore, absences = self.progress(draft), dict(self.deadlines.absences)
        due = [heat for heat in draft.heats if draft.phase == "playing" and self._is_due(draft, heat)]
        for heat in due:
            heat.hand = self.services.world.new_dated_id()
            heat.turned = heat.played % len(heat.numbers) if GAMES[draft.game].rotates else 0
        if draft != before:
            self.save(effects, chore)
            effects.then(_Review())
        elif absences != self.deadlines.absences:
            self.presence.show(effects)
        playing = [draft.entrant(number).player_id for heat in due for number in heat.numbers]
        moving = tuple(draft.people() if due and draft.kind == "room" else filter(None, playing))
        self._dismiss(
            effects, [one.last_hand for one in (before.heats if draft.round != before.round else due)], moving
        )
        for heat in due:
            self._set_table(effects, heat)

    def _is_due(self, draft: State, heat: Heat) -> bool:
        """Someone who is away is waited for, a while. Only a tournament deals while everyone is."""
        absences, now_ms = self.deadlines.absences, self.steady_ms()
        last_ms = absences.pop(heat.numbers[0], now_ms + (self.absence_ms or 0))
        if not self.may_deal(draft, heat) or not self.is_rested(heat) or self.services.pauses.causes:
            return False
        here = [self.presence.is_here(one) for one in map(draft.entrant, heat.numbers) if one.player_id]
        if all(here):
            return True
        if self.absence_ms is None or not self.is_calm() or not (draft.kind == "tournament" or any(here)):
            return False
        if now_ms < last_ms:
            absences[heat.numbers[0]] = last_ms
        return now_ms >= last_ms

    def _set_table(self, effects: Effects[State], heat: Heat) -> None:
        effects.open(
            heats.set_table(self.services, effects.state, self.presence, heat, *self.shuffle_for(heat))
        )

    def _hold_tables(self, effects: Effects[State]) -> None:
        for hand_id in filter(None, (heat.hand for heat in effects.state.heats)):
            effects.send(table_address(hand_id), Hold(effects.state.is_held))

    def _dismiss(
        self, effects: Effects[State], hand_ids: list[str | None], moving: tuple[str, ...] = ()
    ) -> None:
        for hand_id in filter(None, hand_ids):
            self._rest_until_ms.pop(hand_id, None)
            effects.send(table_address(hand_id), Dismiss(moving))

    def _look_for_lost_tables(self, effects: Effects[State]) -> None:
        """A restart or a fault, here or at a table, must not leave a hand that nobody is running."""
        is_due = self.steady_ms() - self._mended_ms >= MEND_EVERY_MS and self.is_calm()
        if is_due or self._has_faulted:
            has_table, running = self.services.router.has, [one.hand for one in self.state.heats if one.hand]
            if lost := [one for one in running if self._has_faulted or not has_table(table_address(one))]:
                effects.read = partial(heats.fates, lost)
            self._has_faulted, self._mended_ms = False, self.steady_ms()

    def _mend(self, effects: Effects[State], fates: Fates) -> None:
        for heat in filter(lambda one: one.hand in fates.of, effects.state.heats):
            fate = fates.of[hand_id := str(heat.hand)]
            if self.state.phase == "over":
                self._dismiss(effects, [hand_id])
            elif isinstance(fate, Played):
                effects.then(fate)
            elif self.services.router.has(table_address(hand_id)):
                continue
            elif fate is None:
                self._set_table(effects, heat)
            elif self.is_calm():  # just after a takeover, its table may still be on its way
                effects.open(resumed_table(self.services, fate))
                for entrant in self.state.people().values():
                    self._show_to_table(effects, entrant)
