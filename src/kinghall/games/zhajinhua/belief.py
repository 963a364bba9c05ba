"""What the betting says about each seat's cards, as a weight on each band of strength."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise
from math import exp
from operator import mul, truediv
from typing import TypeAlias

from kinghall.games.cards import Cards
from kinghall.games.rules import Seat
from kinghall.games.zhajinhua.ranking import share_beaten
from kinghall.games.zhajinhua.temper import Temper
from kinghall.games.zhajinhua.view import Compared, Looked, Paid, ZhajinhuaView

Bands: TypeAlias = tuple[float, ...]  # a number for each band

# Shares of all hands, finer at the top, where the big pots are decided.
EDGES = tuple(1 - (1 - step / 40) ** 2 for step in range(41))
MIDDLES = tuple((low + high) / 2 for low, high in pairwise(EDGES))
ANY_HAND = tuple(high - low for low, high in pairwise(EDGES))


def band_of(cards: Cards) -> int:
    return bisect_right(EDGES, share_beaten(cards)) - 1


def below(weights: Bands) -> Bands:
    """For a hand in each band, the weight of those that are lower."""
    return tuple(total - weight / 2 for total, weight in zip(accumulate(weights), weights, strict=True))


def times(one: Bands, other: Bands) -> Bands:
    return tuple(map(mul, one, other))


class Belief:
    """It rests on public moves alone."""

    def __init__(self, view: ZhajinhuaView, temper: Temper) -> None:
        self.weights = [_betting(claim, temper) for claim in _claims(view, temper)]
        for duel in view.moves:
            if isinstance(duel, Compared):
                winner = duel.seat + duel.rival - duel.loser
                self.weights[winner] = _scaled(times(self.weights[winner], below(self.weights[duel.loser])))

    def chances(self, rivals: list[Seat]) -> Bands:
        """For a hand in each band, the chance that it beats all these rivals."""
        beats_all = (1.0,) * len(MIDDLES)
        for rival in rivals:
            beats_all = times(beats_all, below(self.weights[rival]))
        return beats_all

    def blind_chance(self, seat: Seat, rivals: list[Seat]) -> float:
        return sum(times(self.weights[seat], self.chances(rivals)))


def _claims(view: ZhajinhuaView, temper: Temper) -> list[float]:
    """Each seat's bets since it looked, in telling stakes. Blind bets claim nothing; a raise claims more."""
    staked, blind, looked = [0.0] * len(view.bettors), [1.0] * len(view.bettors), set()
    for move in view.moves:
        if isinstance(move, Looked):
            looked.add(move.seat)
        elif isinstance(move, Paid) and move.seat in looked:
            staked[move.seat] += move.amount / view.base * (1.5 if move.bet == "raise" else 1)
        elif isinstance(move, Paid):
            blind[move.seat] += move.amount / view.base
    telling = (temper.telling_stake + temper.commitment * paid for paid in blind)
    return list(map(truediv, staked, telling))


@lru_cache(4096)
def _betting(claim: float, temper: Temper) -> Bands:
    if not claim:
        return ANY_HAND
    top = temper.callers / (1 + claim) ** temper.narrowing
    honest = (1 / (1 + exp(min(50, (1 - top - middle) / (top / 4)))) for middle in MIDDLES)
    return _scaled(times(ANY_HAND, tuple(temper.suspicion * top + likely for likely in honest)))


def _scaled(weights: Bands) -> Bands:
    total = sum(weights)
    return tuple(weight / total for weight in weights)
