"""A table: it runs each hand from its header to its payment."""

from typing import Any, TypeAlias

from msgspec import Struct

from kinghall.fair.header import pledge
from kinghall.games.rules import Prompt, Refusal, Seat, Step
from kinghall.protocol.addresses import player_address, table_address
from kinghall.protocol.messages import Attend, CallOff, Dismiss, Gone, Hold, Paid, TableRequest, Ticket
from kinghall.protocol.notices import Dealt, Moved, Refused
from kinghall.protocol.requests import Act, Reveal, Throw
from kinghall.runtime.actor import Actor, Effects, Failed, Started
from kinghall.services import Services
from kinghall.store.journal import FencedError
from kinghall.store.pauses import RECOVERY_MS
from kinghall.table import answers, journal, throwing
from kinghall.table.autoplay import Autoplay, Decided
from kinghall.table.clocks import Alarm, Clocks, known_to
from kinghall.table.entries import (
    Aborted,
    Acted,
    Chooser,
    Entry,
    Left,
    Opened,
    Pilot,
    Piloted,
    Resumed,
    Shuffled,
    TakenOver,
)
from kinghall.table.hand import HandState
from kinghall.table.journal import Unfinished
from kinghall.table.members import Member
from kinghall.table.policy import Deal, Policy
from kinghall.table.stakes import Settled, Staking
from kinghall.wallet.escrow import UnseatableError

NONCE_WAIT_MS = 3_000

HandEffects: TypeAlias = Effects[HandState]


class _Begin(Struct, frozen=True):
    """A step apart from opening, so that a fault in it finds a hand to call off."""

    later: list[Entry] | None = None  # for a hand that another process began


class _NoncesDue(Struct, frozen=True):
    pass


class _PauseOver(Struct, frozen=True):
    hand: str


class Table(Actor[HandState | None]):
    def __init__(
        self, services: Services, table_id: str, policy: Policy, unfinished: Unfinished | None = None
    ) -> None:
        super().__init__(table_address(table_id), None)
        self._services = services
        self._id = table_id
        self._policy = policy
        self.members = policy.members
        self._unfinished = unfinished
        self._deal: Deal | None = None

    def handle(self, message: object) -> Effects[HandState | None]:
        effects: Effects[Any] = Effects(self.state, retires=self.is_retired)
        was_playing = self.state is not None and self.state.result is None
        match message:
            case TableRequest(request=Act() as act) if (
                member := self.members.behind(message)
            ) and self.state:
                if refusal := self._act(effects, member.seat, act):
                    self.members.tell(effects, member, Refused(refusal.code, refusal.params, act.id))
            case TableRequest() | Attend() | Gone():
                answers.hear(self, effects, message)
            case Ticket() if self.members.find(message.player_id) or self._policy.admits(effects, message):
                answers.admit(self, effects, message)
            case Settled(gold):
                for player_id in effects.state.people.values():
                    effects.send(player_address(player_id), Paid(gold.get(player_id)))
            case throwing.Throwing():
                throwing.show(effects, self.members, message)
            case _ if self.is_retired:
                return effects
            case Decided() if self._autoplay.claim(effects.state, message) and not self._clocks.is_held:
                self._obey(effects, message)
            case Hold(on) if was_playing and on != self._clocks.is_held:
                self._hold(effects, on=on)
            case CallOff() if was_playing:
                self._call_off(effects)
            case Alarm():
                self._expire(effects)
            case _PauseOver(hand) if was_playing and hand == effects.state.id:
                self._has_paused_enough = True
                self._end_pause(effects)
            case _NoncesDue() if was_playing and effects.state.setup is None:
                self._shuffle(effects)
            case Opened():
                self._open(effects, message, self._next_seq() + 1)
            case Started() if self._unfinished is not None:
                self._open(effects, self._unfinished.opened, self._unfinished.next_seq, self._unfinished)
            case _Begin(later):
                self._begin(effects) if later is None else self._resume(effects, later)
            case Failed(UnseatableError() as error):
                self._policy.cannot_seat(effects, error)
            case Failed(error, cause) if was_playing and not isinstance(error, FencedError):
                self._close(effects) if isinstance(cause, Failed) else self._call_off(effects)
            case Failed():
                self._close(effects)
            case Dismiss(moving):
                if was_playing:
                    self._write(effects, Aborted())
                self._close(effects, moving)
        if was_playing and effects.state.result is not None and not effects.retires:
            self._end(effects)
        if deal := self._policy.handle(effects, message):
            self._stake(effects, deal)
        return effects

    def _act(self, effects: HandEffects, seat: Seat | None, act: Act) -> Refusal | None:
        hand = effects.state
        if seat is None:
            return Refusal("not_seated")
        if act.hand == hand.id and (seat, act.id) in self._act_ids:
            return Refusal("repeated")
        if act.hand != hand.id or not (hand.prompts or hand.is_paused):
            return Refusal("stale")
        if self._clocks.is_held:
            return Refusal("on_hold")
        prompt = next((one for one in hand.prompts if one.seat == seat), None)
        if act.prompt is not None and (prompt is None or prompt.id != act.prompt):
            return Refusal("not_your_turn" if prompt is None else "stale")
        if isinstance(step := hand.judge(seat, act.action), Refusal):
            return step
        needs_turn = hand.game.needs_turn(step.action)
        if needs_turn and (act.prompt is None or prompt is None):
            return Refusal("not_your_turn")
        if needs_turn and prompt is not None and prompt.forced not in (None, step.action):
            return Refusal("forced")
        effects.timings = self._services.actions
        self._move(effects, seat, step, "person", act.id)
        if not needs_turn:
            self._let_bots_answer(effects)
        return None

    def _move(
        self, effects: HandEffects, seat: Seat, step: Step[Any], by: Chooser, act_id: int | None = None
    ) -> None:
        before, acted = effects.state, Acted(seat, step.action, by, self._clocks.taken_ms(seat), act_id)
        journal.write(effects, self._services, self.address, acted, before.after_step(acted, step))
        self._act_ids.add((seat, act_id))
        is_private = before.is_paused and not any(told.seats is None for told in step.events)
        self._tell(effects, step, seat, act_id, only=seat if is_private else None)
        if effects.state.pilots != before.pilots:
            self.members.show_changes(effects)
        if before.is_paused:
            self._end_pause(effects)
        elif effects.state.is_paused:
            self._begin_pause(effects)

    def _tell(
        self,
        effects: HandEffects,
        step: Step[Any],
        actor: Seat | None = None,
        act_id: int | None = None,
        only: Seat | None = None,
    ) -> None:
        hand = effects.state
        turns, banks = self._clocks.follow(effects), self._clocks.banks(hand)

        def moved(n: int, viewer: Seat | None) -> Moved:
            seen = tuple([told.event for told in step.events if told.reaches(viewer)])
            return Moved(n, seen, known_to(viewer, hand, turns), act_id if viewer == actor else None, banks)

        self.members.tell_all(effects, moved, only)
        self._autoplay.follow(effects)
        if hand.game.leaving is not None:
            self._pay_leavers(effects)

    def _begin_pause(self, effects: HandEffects, grace_ms: int = 0) -> None:
        self._has_paused_enough = False
        pause_ms = round(self._autoplay.table_pause_ms(effects.state)) + grace_ms
        effects.after(pause_ms, _PauseOver(effects.state.id))

    def _end_pause(self, effects: HandEffects) -> None:
        """Once its time is up and every answer is in."""
        if self._has_paused_enough and not effects.state.prompts and not self._clocks.is_held:
            step = effects.state.resumption()
            self._write(effects, Resumed())
            self._tell(effects, step)
            if effects.state.is_paused:
                self._begin_pause(effects)
                self._let_bots_answer(effects)

    def _hold(self, effects: HandEffects, *, on: bool) -> None:
        self._clocks.hold(effects, on=on)
        for member in self.members:
            self.show(effects, member)
        self._autoplay.follow(effects)
        if effects.state.is_paused:
            self._end_pause(effects)

    def _let_bots_answer(self, effects: HandEffects) -> None:
        answer = effects.state.game.answer
        for seat in filter(effects.state.is_bot, range(len(effects.state.pilots))):
            if answer is not None and (reply := answer(effects.state.view(seat))) is not None:
                self._move(effects, seat, effects.state.step(seat, reply), "bot")

    def _obey(self, effects: HandEffects, decided: Decided) -> None:
        hand, seat = effects.state, decided.prompt.seat
        if decided.action is None and decided.by in ("bot", "trustee"):
            raise RuntimeError("no bot could think")
        if decided.action is None:
            self._time_out(effects, decided.prompt, decided.by)
        elif decided.hand.actions is not hand.actions and isinstance(
            hand.judge(seat, decided.action), Refusal
        ):
            self._autoplay.follow(effects)  # someone acted out of turn meanwhile: think again
        else:
            self._move(effects, seat, hand.step(seat, decided.action), decided.by)

    def _expire(self, effects: HandEffects) -> None:
        """A bot is never late by anyone's fault but the hall's."""
        for prompt in self._clocks.overdue(effects):
            by = effects.state.chooser(prompt)
            if prompt in effects.state.prompts and by not in ("bot", "trustee"):
                self._time_out(effects, prompt, "table" if by == "table" else "timeout")

    def _time_out(self, effects: HandEffects, prompt: Prompt, by: Chooser) -> None:
        hand = effects.state
        action = prompt.forced or hand.game.on_timeout(hand.state, prompt.seat)
        self._move(effects, prompt.seat, hand.step(prompt.seat, action), by)

    def pilot(self, effects: HandEffects, seat: Seat, pilot: Pilot) -> None:
        if effects.state.result is None and effects.state.pilots[seat] != pilot:
            self._write(effects, Piloted(seat, pilot))
            self._autoplay.follow(effects)

    def _write(self, effects: HandEffects, entry: Entry) -> None:
        journal.write(effects, self._services, self.address, entry, effects.state.after(entry))

    def show(self, effects: HandEffects, member: Member) -> None:
        banks = self._clocks.banks(effects.state)
        turns = known_to(member.seat, effects.state, self._clocks.turns())
        node = self._services.router.name
        self.members.show_table(effects, member, turns, banks, self._policy.next_in_ms(), node)

    def walk_away(self, effects: HandEffects, seat: Seat) -> None:
        """The seat gives up if it can, and is otherwise played out."""
        self.pilot(effects, seat, "absent")
        hand, leaving = effects.state, effects.state.game.leaving
        if hand.prompts and leaving and (action := leaving.giving_up(hand.state, seat)):
            self._move(effects, seat, hand.step(seat, action), "timeout")
        self._pay_leavers(effects)

    def _pay_leavers(self, effects: HandEffects) -> None:
        at_once = effects.state.game.leaving is not None and effects.state.game.leaving.at_once
        for member in self.members:
            if (
                member.seat is not None
                and (member.left or at_once)
                and effects.state.final_net(member.seat) is not None
            ):
                self._write(effects, Left(member.seat))
                effects.send(player_address(member.player_id), Paid())
                if member.left:
                    self.members.release(effects, member.player_id)

    def _stake(self, effects: Effects[Any], deal: Deal) -> None:
        self._deal, services = deal, self._services
        pledges = {member.player_id: member.pledge for member in self.members if member.session}
        at_ms, node = services.world.clock.now_ms(), services.router.node
        effects.writes.append(Staking.of(deal, pledges, self._id, self._next_seq(), at_ms, node))

    def _open(
        self, effects: Effects[Any], opened: Opened, next_seq: int, unfinished: Unfinished | None = None
    ) -> None:
        hand = effects.state = HandState.open(opened, next_seq)
        self._clocks = Clocks(self._services, hand)
        self._autoplay = Autoplay(self._services, self._clocks, hand)
        self._nonces: dict[Seat, str] = {}
        self._act_ids: set[tuple[Seat, int | None]] = set()
        for player_id, persona in unfinished.personas.items() if unfinished else ():
            self.members.add(Member(player_id, persona))
        self.members.seat(hand)
        effects.then(_Begin(unfinished.later if unfinished else None))

    def _begin(self, effects: HandEffects) -> None:
        assert self._deal is not None
        for member in self.members:
            self.show(effects, member)
            if member.seat is not None:
                member.pledge = None  # it serves one header
                self.pilot(effects, member.seat, self._deal.pilots.get(member.player_id, "person"))
        self.members.show_changes(effects)
        effects.after(NONCE_WAIT_MS, _NoncesDue())
        self._shuffle_if_all_in(effects)

    def _resume(self, effects: HandEffects, later: list[Entry]) -> None:
        for entry in later:
            effects.state = effects.state.after(entry)
        self._act_ids = {(one.seat, one.id) for one in effects.state.actions}
        self._write(effects, TakenOver(self._services.world.new_id()))
        for seat in effects.state.left:
            self.members.forget(effects.state.people[seat])
        effects.after(NONCE_WAIT_MS + RECOVERY_MS, _NoncesDue())
        self._clocks.follow(effects, RECOVERY_MS)
        if effects.state.is_paused:
            self._begin_pause(effects, RECOVERY_MS if effects.state.is_dealing else 0)
        self._autoplay.follow(effects)
        self.members.show_changes(effects)

    def reveal(self, effects: HandEffects, member: Member, seat: Seat, reveal: Reveal) -> Refusal | None:
        if reveal.hand != effects.state.id:
            return Refusal("stale")
        if pledge(reveal.nonce) != effects.state.header.pledges[seat]:
            return Refusal("bad_nonce")
        member.pledge, self._nonces[seat] = reveal.pledge, reveal.nonce
        self._shuffle_if_all_in(effects)
        return None

    def throw(self, effects: HandEffects, member: Member, seat: Seat, throw: Throw) -> Refusal | None:
        return throwing.begin(effects, self._services.world, member.player_id, seat, throw)

    def _shuffle_if_all_in(self, effects: HandEffects) -> None:
        hand = effects.state
        are_in = all(seat in self._nonces for seat, promise in enumerate(hand.header.pledges) if promise)
        if are_in and hand.setup is None and hand.result is None:
            self._shuffle(effects)

    def _shuffle(self, effects: HandEffects) -> None:
        self._write(effects, Shuffled(tuple(map(self._nonces.get, range(len(effects.state.pilots))))))
        hand, turns, banks = effects.state, self._clocks.follow(effects), self._clocks.banks(effects.state)
        view = hand.game.rules.view
        self.members.tell_all(
            effects, lambda n, seat: Dealt(n, view(hand.state, seat), turns, hand.nonces, banks)
        )
        if hand.is_paused:
            self._begin_pause(effects)
        self._autoplay.follow(effects)

    def _call_off(self, effects: HandEffects) -> None:
        """A fault costs this hand, and nobody a coin. What the fault had numbered was never sent."""
        self._clocks.follow(effects)
        for member in self.members:
            self.show(effects, member)
        self._write(effects, Aborted())
        self._clocks.follow(effects)

    def _end(self, effects: HandEffects) -> None:
        assert effects.state.result is not None
        self._autoplay.finish(effects)
        self._policy.after_hand(effects, effects.state.result)
        self.members.show_end(effects, effects.state.result, self._policy.next_in_ms())
        for member in self.members:
            if member.left:
                self.members.release(effects, member.player_id)

    def _close(self, effects: Effects[Any], moving: tuple[str, ...] = ()) -> None:
        """A hand that is still open is taken up again by its match, or at the next start."""
        effects.retires = True
        if self.state is not None:
            self._autoplay.finish(effects)
        for member in self.members:
            if member.player_id in moving:
                self.members.forget(member.player_id)
            else:
                self.members.release(effects, member.player_id)

    def _next_seq(self) -> int:
        return 0 if self.state is None else self.state.next_seq
