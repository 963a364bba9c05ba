"""Runs one hand from its header to its payment. Nothing is adopted or told before it is durable."""

from asyncio import TimerHandle
from collections.abc import Iterable
from functools import partial
from time import perf_counter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kinghall.fair.header import pledge
from kinghall.games.rules import Prompt, Refusal, Seat, Step
from kinghall.hall.autoplay import Autoplay, Decided, chooser
from kinghall.hall.clocks import Clocks, Expired
from kinghall.hall.company import Company, Member
from kinghall.hall.entries import Aborted, Acted, Chooser, Entry, Left, Pilot, Piloted, Shuffled, TakenOver
from kinghall.hall.hand import Hand
from kinghall.hall.needs import Needs
from kinghall.hall.post import Owner
from kinghall.hall.requests import Act, Reveal
from kinghall.hall.scribe import Scribe
from kinghall.store.pauses import RECOVERY_MS

NONCE_WAIT_MS = 3_000


class NoncesDue(Struct, frozen=True):
    hand: str


class Dealer:
    def __init__(self, needs: Needs, scribe: Scribe, company: Company, hand: Hand, table: Owner) -> None:
        self.hand = hand
        self._world = needs.world
        self._actions = needs.actions
        self._scribe = scribe
        self._company = company
        self._table = table
        timing = needs.settings.timings[hand.header.game]
        timing = replace(timing, seconds=hand.opened.turn_seconds or timing.seconds)
        self._clocks = Clocks(needs.world.clock, needs.store.pauses, timing, hand.id, table.remind)
        self._autoplay = Autoplay(needs, self._clocks, table.remind)
        self._nonces: dict[Seat, str] = {}
        self._nonces_due: TimerHandle | None = None

    async def begin(self, trusting: Iterable[str]) -> None:
        self._company.seat(self.hand)
        for seat in map(self.hand.seat_of, trusting):
            if seat is not None:
                await self.pilot(seat, "trustee")
        self._await_nonces(NONCE_WAIT_MS)
        await self._shuffle_if_all_in()

    async def resume(self, entries: list[Entry]) -> None:
        """Go on with a hand that another process began."""
        self._company.seat(self.hand)
        await self._write(TakenOver(self._world.new_id()))
        for entry in entries:
            self.hand = self.hand.after(entry)
        for seat in self.hand.left:
            self._company.forget(str(self.hand.opened.sitters[seat]))
        if self.hand.setup is None:
            self._await_nonces(NONCE_WAIT_MS + RECOVERY_MS)
        self._clocks.follow(self.hand, RECOVERY_MS)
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
        if step.action in self.hand.game.any_time:
            await self._let_bots_answer()
        return None

    def act_at_a_glance(self, seat: Seat, act: Act) -> bool:
        """`act`, for the usual kind, which is allowed, and neither ends the hand nor wants a reply."""
        began, hand = perf_counter(), self.hand
        step = hand.judge(seat, act)
        if isinstance(step, Refusal) or step.action in hand.game.any_time:
            return False
        acted = Acted(seat, step.action, "person", self._clocks.taken_ms(seat), act.id)
        prompts = hand.game.rules.prompts(step.state)
        if not prompts:
            return False
        after = hand.after_step(acted, step, prompts)

        def adopt() -> None:
            self._adopt(after, acted, step)
            self._actions.note(perf_counter() - began)

        self._scribe.write_then(acted, self._table, adopt)
        return True

    async def trust(self, seat: Seat, on: bool) -> Refusal | None:
        if not self.hand.game.trustee:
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

    async def walk_away(self, seat: Seat) -> None:
        """The seat gives up if it can, and is otherwise played out."""
        await self.pilot(seat, "absent")
        game, state = self.hand.game, self.hand.state
        if self.hand.prompts and game.leaving and (action := game.leaving.giving_up(state, seat)):
            await self._move(seat, self._step(seat, action), "timeout")
        await self.pay_if_out(seat)

    async def pay_if_out(self, seat: Seat) -> None:
        if self.hand.final_net(seat) is not None:
            await self._write(Left(seat))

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
        if game.answer is None:
            return
        for seat in filter(self.hand.is_bot, range(len(self.hand.pilots))):
            if (reply := game.answer(game.rules.view(self.hand.state, seat))) is not None:
                await self._move(seat, self._step(seat, reply), "bot")

    def _banks(self) -> tuple[int, ...]:
        return self._clocks.banks(self.hand)

    async def _expire(self, prompt: Prompt) -> None:
        """A bot is never late by anyone's fault but the hall's."""
        if (by := chooser(self.hand, prompt)) in ("bot", "trustee"):
            self._clocks.ring_again(prompt.seat)
        else:
            await self._time_out(prompt, "table" if by == "table" else "timeout")

    async def _obey(self, decided: Decided) -> None:
        hand, prompt = self.hand, decided.prompt
        if decided.action is None:
            if decided.by in ("bot", "trustee"):
                raise RuntimeError("no bot could think")
            return await self._time_out(prompt, decided.by)
        if decided.actions_seen != hand.moves and isinstance(
            hand.game.rules.apply(hand.state, prompt.seat, decided.action), Refusal
        ):
            return self._autoplay.follow(hand)  # someone acted out of turn meanwhile: think again
        return await self._move(prompt.seat, self._step(prompt.seat, decided.action), decided.by)

    async def _time_out(self, prompt: Prompt, by: Chooser) -> None:
        action = prompt.forced or self.hand.game.on_timeout(self.hand.state, prompt.seat)
        await self._move(prompt.seat, self._step(prompt.seat, action), by)

    def _step(self, seat: Seat, action: str) -> Step[Any]:
        """For an action of the hall's own."""
        step = self.hand.game.rules.apply(self.hand.state, seat, action)
        if isinstance(step, Refusal):
            raise ValueError(f"the rules refuse the hall's own action: {step.code}")
        return step

    async def _move(self, seat: Seat, step: Step[Any], by: Chooser, act_id: int | None = None) -> None:
        acted = Acted(seat, step.action, by, self._clocks.taken_ms(seat), act_id)
        after = self.hand.after_step(acted, step)
        await self._scribe.write(self.hand, acted, after)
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
        await self._scribe.write(self.hand, entry, hand)
        self.hand = hand

    def _carry_on(self) -> None:
        self._autoplay.follow(self.hand)
        self._company.show_presence(self.hand)
        self._company.show_switches(self.hand)
