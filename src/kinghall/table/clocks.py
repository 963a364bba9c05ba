"""A hand's turn clocks. Deadlines stay here, and reach a page as time left.

They stand still while the hall is paused or the match is held, and after a pause none runs out until the
pages have had time to return.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kinghall.games.rules import Prompt, Seat
from kinghall.games.spec import Bank
from kinghall.protocol.notices import Turn
from kinghall.runtime.actor import Effects
from kinghall.services import Services
from kinghall.table.hand import HandState

LOOK_AGAIN_MS = 1_000
QUICK_SHARE = 0.5  # of a turn's time
SLOW_SHARE = 2
UNTIMED_SECONDS = 1_000_000  # for a room with no clock. It closes long before
PRIVATE_SHARE = 0.3  # the others wait, and the longer they do the more they learn


class Alarm(Struct, frozen=True):
    pass


class _Running(Struct):
    prompt: Prompt
    started_ms: int
    deadline_ms: int


class Clocks:
    """One alarm serves them all. Most turns end early, so it is left to ring in vain rather than reset."""

    def __init__(self, services: Services, hand: HandState) -> None:
        timing = services.settings.timings[hand.game.id]
        self._timing = replace(timing, seconds=hand.opened.turn_seconds or timing.seconds)
        self._pauses = services.pauses
        self._running: dict[Seat, _Running] = {}
        self._alarm_ms: int | None = None
        self._held_ms: int | None = None  # when the match was held
        self._lost_ms = 0
        self._spent_ms, self._counted = [0] * len(hand.pilots), 0  # of the banks, by so many actions

    @property
    def is_held(self) -> bool:
        return self._held_ms is not None

    def hold(self, effects: Effects[Any], *, on: bool) -> None:
        stopped_ms = self._now_ms()
        self._held_ms, self._lost_ms = stopped_ms if on else None, self._pauses.play_ms() - stopped_ms
        self._alarm_ms = None
        for running in self._running.values():
            self._ring_by(effects, running.deadline_ms, stopped_ms)

    def follow(self, effects: Effects[Any], grace_ms: int = 0) -> tuple[Turn, ...]:
        """Stop the clocks of answered prompts and start those of new ones. The others run on."""
        before, self._running = self._running, {}
        now_ms = self._now_ms()
        for prompt in effects.state.prompts:
            running = before.get(prompt.seat)
            if running is None or running.prompt != prompt:
                started_ms = now_ms + grace_ms
                running = _Running(prompt, started_ms, started_ms + self._allowance_ms(effects.state, prompt))
                self._ring_by(effects, running.deadline_ms, now_ms)
            self._running[prompt.seat] = running
        return self.turns(now_ms)

    def overdue(self, effects: Effects[Any]) -> list[Prompt]:
        """At the alarm. It rings again for any of these that is not then answered."""
        self._alarm_ms, now_ms = None, self._now_ms()
        if self.is_held:
            return []
        is_calm = self._pauses.is_calm()
        for running in self._running.values():
            is_ahead = is_calm and running.deadline_ms > now_ms
            self._ring_by(effects, running.deadline_ms if is_ahead else now_ms + LOOK_AGAIN_MS, now_ms)
        return [one.prompt for one in self._running.values() if is_calm and one.deadline_ms <= now_ms]

    def turns(self, now_ms: int | None = None) -> tuple[Turn, ...]:
        now_ms = self._now_ms() if now_ms is None else now_ms
        running = self._running.items() if self._held_ms is None else ()
        return tuple([Turn(seat, one.prompt.id, max(0, one.deadline_ms - now_ms)) for seat, one in running])

    def banks(self, hand: HandState) -> tuple[int, ...]:
        """By seat, what its clock starts from. Empty in a game that times each turn alone."""
        if not isinstance(bank := self._timing, Bank):
            return ()
        for acted in hand.actions[self._counted :]:
            if hand.game.needs_turn(acted.action):
                self._spent_ms[acted.seat] += acted.took_ms - bank.increment_seconds * 1000
        self._counted = len(hand.actions)
        return tuple([max(0, bank.seconds * 1000 - spent) for spent in self._spent_ms])

    def left_ms(self, seat: Seat) -> int:
        return max(0, self._running[seat].deadline_ms - self._now_ms())

    def taken_ms(self, seat: Seat) -> int:
        running = self._running.get(seat)
        return 0 if running is None else max(0, self._now_ms() - running.started_ms)

    def _now_ms(self) -> int:
        return self._pauses.play_ms() - self._lost_ms if self._held_ms is None else self._held_ms

    def _allowance_ms(self, hand: HandState, prompt: Prompt) -> int:
        banks = self.banks(hand)
        return banks[prompt.seat] if banks else round(self._timing.seconds * 1000 * _share_of_turn(prompt))

    def _ring_by(self, effects: Effects[Any], at_ms: int, now_ms: int) -> None:
        if self._alarm_ms is None or at_ms < self._alarm_ms:
            self._alarm_ms = at_ms
            effects.after(at_ms - now_ms, Alarm())


def _share_of_turn(prompt: Prompt) -> float:
    if prompt.private:
        return PRIVATE_SHARE
    return QUICK_SHARE if prompt.quick else SLOW_SHARE if prompt.slow else 1


def known_to(viewer: Seat | None, hand: HandState, turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Every prompt in a pause is private."""
    return tuple(turn for turn in turns if turn.seat == viewer) if hand.is_paused else turns
