"""A table's turn clocks. Deadlines stay here, and reach a page as time left.

They stand still while the hall is paused, and none runs out until the pages have had time to return.
"""

from asyncio import TimerHandle
from collections.abc import Callable

from msgspec import Struct

from kinghall.games.rules import Prompt, Seat
from kinghall.games.spec import Bank, TurnLimit
from kinghall.hall.hand import Hand
from kinghall.hall.notices import Turn
from kinghall.store.pauses import Pauses
from kinghall.world import Clock

LOOK_AGAIN_MS = 1_000


class Expired(Struct, frozen=True):
    hand: str
    prompt: Prompt


class _Running(Struct, gc=False):
    prompt: Prompt
    started_ms: int
    deadline_ms: int
    has_rung: bool = False


class Clocks:
    """One alarm serves them all. Most turns end early, so it is left to ring in vain rather than reset."""

    __slots__ = ("_alarm", "_alarm_ms", "_clock", "_hand_id", "_pauses", "_remind", "_running", "_timing")

    def __init__(
        self,
        clock: Clock,
        pauses: Pauses,
        timing: TurnLimit | Bank,
        hand_id: str,
        remind: Callable[[Expired], object],
    ) -> None:
        self._clock = clock
        self._pauses = pauses
        self._timing = timing
        self._hand_id = hand_id
        self._remind = remind
        self._running: dict[Seat, _Running] = {}
        self._alarm: TimerHandle | None = None
        self._alarm_ms = 0

    def follow(self, hand: Hand, grace_ms: int = 0) -> tuple[Turn, ...]:
        """Stop the clocks of answered prompts and start those of new ones. The others run on."""
        before, self._running = self._running, {}
        now_ms, turns = self._pauses.play_ms(), []
        for prompt in hand.prompts:
            running = before.get(prompt.seat)
            if running is None or running.prompt != prompt:
                started_ms = now_ms + grace_ms
                running = _Running(prompt, started_ms, started_ms + self._allowance_ms(hand, prompt))
                if self._alarm is None or running.deadline_ms < self._alarm_ms:
                    self._set_alarm(running.deadline_ms)
            self._running[prompt.seat] = running
            turns.append(Turn(prompt.seat, prompt.id, max(0, running.deadline_ms - now_ms)))
        if not turns:
            self.stop()
        return tuple(turns)

    def ring_again(self, seat: Seat) -> None:
        """For a seat whose time is up, but not through a person's delay."""
        self._running[seat].has_rung = False
        self._set_alarm(self._pauses.play_ms() + LOOK_AGAIN_MS)

    def stop(self) -> None:
        self._running.clear()
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None

    def turns(self) -> tuple[Turn, ...]:
        return tuple(Turn(seat, one.prompt.id, self.left_ms(seat)) for seat, one in self._running.items())

    def banks(self, hand: Hand) -> tuple[int, ...]:
        """By seat, what its clock starts from. Empty in a game that times each turn alone."""
        if isinstance(self._timing, TurnLimit):
            return ()
        return _banks(self._timing, hand)

    def left_ms(self, seat: Seat) -> int:
        return max(0, self._running[seat].deadline_ms - self._pauses.play_ms())

    def taken_ms(self, seat: Seat) -> int:
        running = self._running.get(seat)
        return 0 if running is None else max(0, self._pauses.play_ms() - running.started_ms)

    def _allowance_ms(self, hand: Hand, prompt: Prompt) -> int:
        timing = self._timing
        if isinstance(timing, TurnLimit):
            return timing.seconds * (500 if prompt.quick else 1000)
        return _banks(timing, hand)[prompt.seat]

    def _set_alarm(self, at_ms: int) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        self._alarm_ms = at_ms
        self._alarm = self._clock.call_later(max(1, at_ms - self._pauses.play_ms()), self._ring)

    def _ring(self) -> None:
        self._alarm, rung_ms = None, self._pauses.play_ms()
        if not self._pauses.is_calm():
            self._set_alarm(rung_ms + LOOK_AGAIN_MS)
            return
        for running in list(self._running.values()):
            if running.deadline_ms <= rung_ms and not running.has_rung:
                running.has_rung = True
                self._remind(Expired(self._hand_id, running.prompt))
        if later := [one.deadline_ms for one in self._running.values() if not one.has_rung]:
            self._set_alarm(min(later))


def _banks(bank: Bank, hand: Hand) -> tuple[int, ...]:
    left_ms, any_time = [bank.seconds * 1000] * len(hand.pilots), hand.game.any_time
    for acted in hand.actions:
        if acted.action not in any_time:
            left_ms[acted.seat] += bank.increment_seconds * 1000 - acted.took_ms
    return tuple(max(0, one) for one in left_ms)
