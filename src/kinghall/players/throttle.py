"""Slows guessing. Only wrong guesses are charged, so people who know the answer never wait."""

from collections import OrderedDict

from kinghall.world import Clock, DeniedError

REMEMBERED = 100_000


class Throttle:
    def __init__(self, clock: Clock, free_guesses: int, seconds_a_guess: int) -> None:
        self._clock = clock
        self._step_ms = seconds_a_guess * 1000
        self._credit_ms = free_guesses * self._step_ms
        self._paid_off_ms: OrderedDict[str, int] = OrderedDict()

    def charge(self, who: str) -> None:
        """Before the guess is looked at, so that many at once gain nothing."""
        now_ms = self._clock.steady_ms()
        paid_off_ms = max(now_ms, self._paid_off_ms.get(who, 0)) + self._step_ms
        if (wait_ms := paid_off_ms - now_ms - self._credit_ms) > 0:
            raise DeniedError("slow_down", seconds=-(-wait_ms // 1000))
        self._paid_off_ms[who] = paid_off_ms
        self._paid_off_ms.move_to_end(who)
        if len(self._paid_off_ms) > REMEMBERED:
            self._paid_off_ms.popitem(last=False)

    def refund(self, who: str) -> None:
        """The guess was right."""
        if who in self._paid_off_ms:
            self._paid_off_ms[who] -= self._step_ms
