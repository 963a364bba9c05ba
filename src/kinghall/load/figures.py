"""What a load test counts."""

from collections import Counter
from time import perf_counter

from msgspec import Struct

from kinghall.games.rules import Seat

PERCENTILES = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "max": 1}


class Report(Struct, frozen=True, kw_only=True):
    """Public: `kinghall loadtest --json` prints it."""

    players: int
    seconds: float
    actions: int
    hands: int
    actions_per_second: float
    latency_ms: dict[str, float | None]  # from sending an action until another seat has it
    errors: dict[str, int]
    replaced_guests: int
    moves: int  # of a socket, to its table's node


class Figures:
    def __init__(self) -> None:
        self.errors: Counter[str] = Counter()
        self.replaced_guests = 0
        self.restart()

    def restart(self) -> None:
        """Errors are kept: those of the warm-up count too."""
        self._started = perf_counter()
        self._actions = self._hands = self.moves = 0
        self._latencies: Counter[int] = Counter()  # by tenths of a millisecond, so that a soak stays small

    def acknowledged(self, hand: str, seat: Seat, action: str) -> None:
        self._actions += 1

    def finished(self, hand: str) -> None:
        self._hands += 1

    def arrived(self, sent: float) -> None:
        self._latencies[round((perf_counter() - sent) * 10_000)] += 1

    def report(self, players: int) -> Report:
        seconds = perf_counter() - self._started
        return Report(
            players=players,
            seconds=round(seconds, 2),
            actions=self._actions,
            hands=self._hands,
            actions_per_second=round(self._actions / seconds, 1),
            latency_ms={name: self._latency_ms(share) for name, share in PERCENTILES.items()},
            errors=dict(self.errors),
            replaced_guests=self.replaced_guests,
            moves=self.moves,
        )

    def _latency_ms(self, share: float) -> float | None:
        left = share * self._latencies.total()
        for tenths in sorted(self._latencies):
            if (left := left - self._latencies[tenths]) <= 0:
                return tenths / 10
        return None
