"""Limits on how fast a stranger may ask."""

from functools import lru_cache

from kinghall.world import Clock


class Allowance:
    """A token bucket: a burst, then a steady rate."""

    def __init__(self, clock: Clock, burst: int, per_second: float) -> None:
        self._clock = clock
        self._burst = burst
        self._per_ms = per_second / 1000
        self._tokens = float(burst)
        self._counted_ms = clock.steady_ms()

    def take(self) -> bool:
        now_ms = self._clock.steady_ms()
        self._tokens = min(self._burst, self._tokens + (now_ms - self._counted_ms) * self._per_ms)
        self._counted_ms = now_ms
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


class Allowances:
    """An allowance for each asker, forgetting those that have been quiet longest."""

    def __init__(self, clock: Clock, burst: int, per_second: float, remembered: int = 20_000) -> None:
        self._of = lru_cache(remembered)(lambda _asker: Allowance(clock, burst, per_second))

    def take(self, asker: str) -> bool:
        return self._of(asker).take()
