"""Runs one hand from its header to its payment. Nothing is adopted or told before it is durable."""

import logging
from asyncio import TimerHandle
from functools import partial
from time import perf_counter
from typing import Any

from msgspec import Struct

from kinghall.fair.header import pledge
from kinghall.games.game import Answering, Prompt, Refusal, Seat, Step
from kinghall.hall.autoplay import Autoplay, Decided, chooser
from kinghall.hall.clocks import Clocks, Expired
from kinghall.hall.company import Company, Member
from kinghall.hall.entries import Aborted, Acted, Chooser, Entry, Pilot, Piloted, Shuffled, TakenOver
from kinghall.hall.hand import Hand
from kinghall.hall.needs import Needs
from kinghall.hall.post import Owner
from kinghall.hall.requests import Act, Reveal
from kinghall.hall.scribe import Scribe

NONCE_WAIT_MS = 3_000
RESTART_GRACE_MS = 20_000  # time for every page to dial again

log = logging.getLogger(__name__)


class NoncesDue(Struct, frozen=True):
    hand: str


class Dealer:
    def __init__(self, needs: Needs, scribe: Scribe, company: Company, hand: Hand, table: Owner) -> None:
        self.hand = hand
        self._world = needs.world
        self._actions = needs.actions
        self._pauses = needs.store.pauses
        self._scribe = scribe
        self._company = company
        self._table = table
        self._clocks = Clocks(
            needs.world.clock, needs.settings.timings[hand.header.game], hand.id, table.remind
        )
        self._autoplay = Autoplay(needs, self._clocks, table.remind)
        self._nonces: dict[Seat, str] = {}
        self._nonces_due: TimerHandle | None = None

    async def begin(self) -> None:
        self._company.seat(self.hand)
        self._await_nonces(NONCE_WAIT_MS)
        await self._shuffle_if_all_in()

    async def resume(self, entries: list[Entry]) -> None:
        """Go on with a hand that another process began."""
        self._company.seat(self.hand)
        await self._write(TakenOver(self._world.new_id()))
        for entry in entries:
            self.hand = self.hand.after(entry)
        if self.hand.setup is None:
            self._await_nonces(NONCE_WAIT_MS + RESTART_GRACE_MS)
        self._clocks.follow(self.hand, RESTART_GRACE_MS)
        self._carry_on()

    def show(self, member: Member, next_in_ms: int | None) -> None:
        self._company.show_table(member, self.hand, self._clocks.turns(), next_in_ms, self._banks())

    async def reveal(self, member: Member, seat: Seat, reveal: Reveal) -> Refusal | None:
        if reveal.hand != self.hand.id:
            return Refusal("stale")
        if pledge(reveal.nonce) != self.hand.header.pledges[seat]:
            return Refusal("bad_nonce")
        member.pledge = reveal.pledge
        self._nonces[seat] = reveal.nonce
        await self._shuffle_if_all_in()
        return None

    async def act(self, seat: Seat, act: Act) -> Refusal | None:
        began = perf_counter()
        step = self.hand.judge(seat, act)
        if isinstance(step, Refusal):
            return step
        await self._move(seat, step, "person", act.id)
        self._actions.note(perf_counter() - began)
        if step.action in self.hand.game.profile.any_time:
            await self._let_bots_answer()
        return None

    def act_at_a_glance(self, seat: Seat, act: Act) -> bool:
        """`act`, for the usual kind, which is allowed, and neither ends the hand nor wants a reply."""
        began, hand = perf_counter(), self.hand
        step = hand.judge(seat, act)
        if isinstance(step, Refusal) or step.action in hand.game.profile.any_time:
            return False
        acted = Acted(seat, step.action, "person", self._clocks.taken_ms(seat), act.id)
        prompts = hand.game.prompts(step.state)
        if not prompts:
            return False
        after = hand.after_step(acted, step, prompts)

        def adopt() -> None:
            self._adopt(after, acted, step)
            self._actions.note(perf_counter() - began)

        self._scribe.write_then(acted, self._table, adopt)
        return True

    async def trust(self, seat: Seat, on: bool) -> Refusal | None:
        if not self.hand.game.profile.trustee:
            return Refusal("no_trustee")
        await self.pilot(seat, "trustee" if on else "person")
        return None

    async def stand(self, seat: Seat, on: bool) -> Refusal | None:
        if on and not self.hand.may_stand(seat):
            return Refusal("no_standing_order")
        if on or self.hand.pilots[seat] == "standing":
            await self.pilot(seat, "standing" if on else "person")
        return None

    async def pilot(self, seat: Seat, pilot: Pilot) -> None:
        if self.hand.result is None and self.hand.pilots[seat] != pilot:
            await self._write(Piloted(seat, pilot))
            self._carry_on()

    async def wake(self, reminder: NoncesDue | Expired | Decided) -> None:
        hand = self.hand
        if reminder.hand != hand.id:
            return
        match reminder:
            case NoncesDue():
                await self._shuffle()
            case Expired(prompt=prompt) if prompt in hand.prompts:
                await self._expire(prompt)
            case Decided() if self._autoplay.claim(reminder):
                await self._obey(reminder)

    async def abort(self) -> None:
        """Give back every stack and fee."""
        await self._write(Aborted())
        self._clocks.stop()
        self._carry_on()

    def stop(self) -> None:
        self._clocks.stop()
        self._autoplay.stop()

    def _await_nonces(self, wait_ms: int) -> None:
        self._nonces_due = self._world.clock.call_later(
            wait_ms, partial(self._table.remind, NoncesDue(self.hand.id))
        )

    async def _shuffle_if_all_in(self) -> None:
        pledged = [seat for seat, promise in enumerate(self.hand.header.pledges) if promise]
        if all(seat in self._nonces for seat in pledged):
            await self._shuffle()

    async def _shuffle(self) -> None:
        if self.hand.setup is not None or self.hand.result is not None:
            return
        await self._write(Shuffled(tuple(map(self._nonces.get, range(len(self.hand.pilots))))))
        if self._nonces_due is not None:
            self._nonces_due.cancel()
        self._company.show_deal(self.hand, self._clocks.follow(self.hand), self._banks())
        self._carry_on()

    async def _let_bots_answer(self) -> None:
        game = self.hand.game
        if not isinstance(game, Answering):
            return
        for seat in filter(self.hand.is_bot, range(len(self.hand.pilots))):
            if (reply := game.answer(game.view(self.hand.state, seat))) is not None:
                step = game.apply(self.hand.state, seat, reply)
                if isinstance(step, Refusal):
                    raise ValueError(f"the rules refuse their own answer to an offer: {step.code}")
                await self._move(seat, step, "bot")

    def _banks(self) -> tuple[int, ...]:
        return self._clocks.banks(self.hand)

    async def _expire(self, prompt: Prompt) -> None:
        """Nobody loses a turn to a pause of the hall's own."""
        if self._pauses.any_since(self._clocks.started_ms(prompt.seat)):
            self._clocks.rewind(self.hand, prompt.seat)
            for member in self._company:
                self.show(member, None)
        else:
            await self._time_out(prompt, "timeout" if chooser(self.hand, prompt) != "table" else "table")

    async def _obey(self, decided: Decided) -> None:
        hand, prompt = self.hand, decided.prompt
        if decided.action is not None:
            step = hand.game.apply(hand.state, prompt.seat, decided.action)
            if not isinstance(step, Refusal):
                return await self._move(prompt.seat, step, decided.by)
            if decided.actions_seen != hand.moves:
                return self._autoplay.follow(hand)  # someone acted out of turn meanwhile: think again
            log.error("A bot's action was refused in hand %s: %s", hand.id, step.code)
        return await self._time_out(prompt, decided.by)

    async def _time_out(self, prompt: Prompt, by: Chooser) -> None:
        game, state = self.hand.game, self.hand.state
        step = game.apply(state, prompt.seat, prompt.forced or game.on_timeout(state, prompt.seat))
        if isinstance(step, Refusal):
            raise ValueError(f"the rules refuse their own action for a timeout: {step.code}")
        await self._move(prompt.seat, step, by)

    async def _move(self, seat: Seat, step: Step[Any], by: Chooser, act_id: int | None = None) -> None:
        acted = Acted(seat, step.action, by, self._clocks.taken_ms(seat), act_id)
        after = self.hand.after_step(acted, step)
        await self._scribe.write(acted, after)
        self._adopt(after, acted, step)

    def _adopt(self, hand: Hand, acted: Acted, step: Step[Any]) -> None:
        before, self.hand, clocks = self.hand, hand, self._clocks
        self._company.show_move(step.events, clocks.follow(hand), clocks.banks(hand), acted.seat, acted.id)
        if hand.pilots == before.pilots:
            self._autoplay.follow(hand)
        else:
            self._carry_on()

    async def _write(self, entry: Entry) -> None:
        hand = self.hand.after(entry)
        await self._scribe.write(entry, hand)
        self.hand = hand

    def _carry_on(self) -> None:
        self._autoplay.follow(self.hand)
        self._company.show_presence(self.hand)
        self._company.show_switches(self.hand)
