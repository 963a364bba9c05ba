"""Slows guessing. Only wrong guesses are charged, so people who know the answer never wait."""

from collections import OrderedDict
from typing import NamedTuple

from kinghall.world import Clock, DeniedError

REMEMBERED = 100_000


class Throttle:
    def __init__(self, clock: Clock, free_guesses: int, seconds_a_guess: int) -> None:
        self._clock = clock
        self._step_ms = seconds_a_guess * 1000
        self._credit_ms = free_guesses * self._step_ms
        self._paid_off_ms: OrderedDict[str, int] = OrderedDict()

    def check(self, who: str, patience_ms: int = 0) -> int:
        """How long the next guess must wait. Raises `DeniedError` if that is longer than the patience."""
        wait_ms = self._owed_ms(who) + self._step_ms - self._credit_ms
        if wait_ms > patience_ms:
            raise DeniedError("slow_down", seconds=-(-wait_ms // 1000))
        return max(0, wait_ms)

    def charge(self, who: str, patience_ms: int = 0) -> int:
        """Before the guess is looked at, so that many at once gain nothing. Returns the wait."""
        wait_ms = self.check(who, patience_ms)
        self._paid_off_ms[who] = self._clock.steady_ms() + self._owed_ms(who) + self._step_ms
        self._paid_off_ms.move_to_end(who)
        if len(self._paid_off_ms) > REMEMBERED:
            self._paid_off_ms.popitem(last=False)
        return wait_ms

    def refund(self, who: str) -> None:
        """The guess was right."""
        if who in self._paid_off_ms:
            self._paid_off_ms[who] -= self._step_ms

    def is_clear(self, who: str) -> bool:
        return not self._owed_ms(who)

    def _owed_ms(self, who: str) -> int:
        return max(0, self._paid_off_ms.get(who, 0) - self._clock.steady_ms())


class Guess(NamedTuple):
    charged: list[tuple[Throttle, str]]
    wait_ms: int = 0  # before it may be looked at

    def refund(self) -> None:
        for throttle, who in self.charged:
            throttle.refund(who)


class Guesses(NamedTuple):
    """A player answers for their own guesses. Their network's limit is only against many fresh guests."""

    by_player: Throttle
    by_network: Throttle

    def charge(self, player_id: str | None, network: str, patience_ms: int = 0) -> Guess:
        """A player who has not guessed wrong lately is heard at once, whatever their neighbours do."""
        if player_id is None:
            return Guess([(self.by_network, network)], self.by_network.charge(network, patience_ms))
        self.by_player.check(player_id)
        shared = Guess([]) if self.by_player.is_clear(player_id) else self.charge(None, network, patience_ms)
        self.by_player.charge(player_id)
        return Guess([(self.by_player, player_id), *shared.charged], shared.wait_ms)
