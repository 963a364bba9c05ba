"""Two players on the same deals from every side, so that the luck of the cards cancels."""

import multiprocessing
import os
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter, process_time
from typing import Any, NamedTuple, TypeAlias

from kinghall.games.arena import Level
from kinghall.games.registry import GAMES
from kinghall.games.rules import Refusal, Result, Seat, Setup
from kinghall.games.spec import GameSpec, Sides

Policy: TypeAlias = Callable[[Any, Random], str]  # from a seat's view to its action

DEALS_IN_A_BATCH = 10


@dataclass(frozen=True)
class HouseBot:
    game: str
    level: Level

    def __call__(self, view: Any, random: Random) -> str:
        return GAMES[self.game].bot(view, self.level, random)


class Outsider(ABC):
    """A player in another process. This end of it is given the state, to list the seat's actions from."""

    @abstractmethod
    def act(self, game: GameSpec, state: Any, seat: Seat) -> str: ...


@dataclass
class Effort:
    """The CPU time of one player's moves, or for an outsider the time waited."""

    moves: int = 0
    seconds: float = 0
    longest_seconds: float = 0

    def add(self, other: "Effort") -> None:
        self.moves += other.moves
        self.seconds += other.seconds
        self.longest_seconds = max(self.longest_seconds, other.longest_seconds)

    def __str__(self) -> str:
        mean_ms = 1000 * self.seconds / max(self.moves, 1)
        return f"{mean_ms:.2f} ms a move, {1000 * self.longest_seconds:.0f} ms at most"


class Outcome(NamedTuple):
    """One deal, as the player's mean over its sides."""

    won: float
    score: float  # in bases
    efforts: tuple[Effort, Effort]  # the player's and the rival's


class Estimate(NamedTuple):
    mean: float
    margin: float  # half of the 95% interval

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)) if samples[1:] else inf)

    def __str__(self) -> str:
        return f"{self.mean:.3f} ± {self.margin:.3f}"


class Summary(NamedTuple):
    won: Estimate
    score: Estimate
    efforts: tuple[Effort, Effort]

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Summary":
        """A deal is one sample, since its hands are not independent."""
        efforts = Effort(), Effort()
        for outcome in outcomes:
            for total, part in zip(efforts, outcome.efforts, strict=True):
                total.add(part)
        won = Estimate.of([outcome.won for outcome in outcomes])
        score = Estimate.of([outcome.score for outcome in outcomes])
        return cls(won, score, efforts)


@dataclass(frozen=True)
class Duel:
    game: str
    player: Policy | Outsider
    rival: Policy | Outsider
    seed: int = 0
    options: Any = None  # or the game's defaults
    sides: Sides | None = None  # or the game's own

    def play(self, deal: int) -> Outcome:
        """The outcome follows from the seed and the deal's number alone."""
        game = GAMES[self.game]
        sides = self.sides or game.sides
        setup = self._setup(game, sides, Random(f"{self.seed} {deal}"))
        efforts = Effort(), Effort()
        won, score = [], []
        for ours in sides.turns:
            result = self._hand(game, setup, sides, ours, efforts, f"{self.seed} {deal}")
            is_drawn = len(set(result.places)) == 1
            won.append(0.5 if is_drawn else float(any(result.places[seat] == 1 for seat in ours)))
            score.append(sum(result.net[seat] for seat in ours))
        return Outcome(fmean(won), fmean(score), efforts)

    def outcomes(self, deals: int, workers: int | None = None) -> Iterator[Outcome]:
        """In order, on all cores by default. With more than one worker the policies have to pickle."""
        workers = min(workers or _cores(), -(-deals // DEALS_IN_A_BATCH))
        if workers <= 1:
            yield from map(self.play, range(deals))
            return
        deaf_to_ctrl_c = signal.signal, (signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("spawn").Pool(workers, *deaf_to_ctrl_c) as pool:
            yield from pool.imap(self.play, range(deals), DEALS_IN_A_BATCH)

    def summary(self, deals: int, workers: int | None = None) -> Summary:
        return Summary.of(list(self.outcomes(deals, workers)))

    def _setup(self, game: GameSpec, sides: Sides, random: Random) -> Setup[Any]:
        options = self.options or game.options_type()
        deck, carry = game.drawing(options, tuple(random.sample(game.deck, len(game.deck))), random.randrange)
        return Setup(
            options=options,
            seats=sides.seats,
            deck=deck,
            carry=carry,
            stacks=None if sides.stack is None else (sides.stack,) * sides.seats,
            first=game.opener(0, {}),
        )

    def _hand(
        self,
        game: GameSpec,
        setup: Setup[Any],
        sides: Sides,
        ours: tuple[Seat, ...],
        efforts: tuple[Effort, Effort],
        seed: str,
    ) -> Result:
        state, opening = game.rules.start(setup), iter(sides.opening)
        # A seat rolls the same dice whoever sits in it, which cancels some more of the luck.
        dice = [Random(f"{seed} {seat}") for seat in range(setup.seats)]
        while (result := game.rules.result(state)) is None:
            prompt = game.rules.prompts(state)[0]
            if (action := next(opening, prompt.forced)) is None:
                policy, effort = (
                    (self.player, efforts[0]) if prompt.seat in ours else (self.rival, efforts[1])
                )
                action, seconds = _decide(policy, game, state, prompt.seat, dice[prompt.seat])
                effort.add(Effort(1, seconds, seconds))
            step = game.rules.apply(state, prompt.seat, action)
            if isinstance(step, Refusal):
                raise ValueError(f"seat {prompt.seat} said {action!r}: {game.codec.explain(step)}")
            state = step.state
        return result


def _decide(
    policy: Policy | Outsider, game: GameSpec, state: Any, seat: Seat, dice: Random
) -> tuple[str, float]:
    """The action, and the seconds that it took."""
    if isinstance(policy, Outsider):
        started = perf_counter()
        return policy.act(game, state, seat), perf_counter() - started
    view, started = game.rules.view(state, seat), process_time()
    return policy(view, dice), process_time() - started


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
