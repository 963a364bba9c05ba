"""Whether a player's lapses favour one table-mate more than they favour everyone else."""

from math import exp, lgamma, log, log1p
from typing import NamedTuple

from kinghall.anticheat.dossiers import Count, Dossier, Habit

USUAL_WEIGHT = 10  # in chances. It is light, so a player is soon measured against their own habit alone
CHEATS_USE = 0.2  # the odds that a cheat uses any one favour
ZEALS = (0.2, 0.45, 0.8)  # the share of the chances that they would have let go, which a cheat takes
ZEAL_WEIGHT = 100  # in chances: how closely a cheat keeps to that


class Partiality(NamedTuple):
    odds: float  # the logarithm of the odds that the favours are meant
    betrays: bool  # a team-mate pays for most of them


def towards(dossier: Dossier, other: str) -> Partiality:
    """A Bayes factor: higher rates for this table-mate, against the same rates as for the others."""
    counts = dossier.mates[other].counts if other in dossier.mates else {}
    habits = [dossier.habits[key] for key in counts]
    by_habit = [_odds(habit, count) for habit, count in zip(habits, counts.values(), strict=True)]
    totals = [sum(odds[at] for odds in by_habit) for at in range(len(ZEALS))]
    best = max(totals)
    telling = [max(0, odds[totals.index(best)]) for odds in by_habit]
    betrayal = sum(odds for odds, habit in zip(telling, habits, strict=True) if habit.favour.betrays)
    mean = best + log(sum(exp(total - best) for total in totals) / len(totals))
    return Partiality(mean, betrayal > sum(telling) * 2 / 3)


def _odds(habit: Habit, count: Count) -> list[float]:
    """For each zeal."""
    chances_elsewhere = max(0, habit.count.chances - count.chances)
    times_elsewhere = min(chances_elsewhere, max(0, habit.count.times - count.times))
    weight = USUAL_WEIGHT + chances_elsewhere
    rate = (USUAL_WEIGHT * habit.favour.usual + times_elsewhere) / weight
    honest, looser = _likelihood(count, rate, weight), 1 / (1 / weight + 1 / ZEAL_WEIGHT)
    return [_if_used(_likelihood(count, rate + zeal * (1 - rate), looser) - honest) for zeal in ZEALS]


def _if_used(odds: float) -> float:
    used, unused = log(CHEATS_USE) + odds, log(1 - CHEATS_USE)
    return max(used, unused) + log1p(exp(-abs(used - unused)))


def _likelihood(count: Count, rate: float, weight: float) -> float:
    """Beta-binomial, as a logarithm: the rate is known as well as `weight` chances would tell it."""
    done, spurned = rate * weight, (1 - rate) * weight
    return _log_beta(done + count.times, spurned + count.chances - count.times) - _log_beta(done, spurned)


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)
