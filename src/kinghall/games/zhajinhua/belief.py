"""What the betting says about each seat's cards, as a weight on each band of strength."""

from itertools import accumulate, pairwise
from math import exp

from kinghall.games.cards import Cards
from kinghall.games.game import Seat
from kinghall.games.zhajinhua.ranking import share_beaten
from kinghall.games.zhajinhua.view import Compared, Looked, Paid, ZhajinhuaView

# Shares of all hands, finer at the top, where the big pots are decided.
_EDGES = [1 - (1 - step / 64) ** 2 for step in range(65)]
_MIDDLES = [(low + high) / 2 for low, high in pairwise(_EDGES)]
_ANY_HAND = [high - low for low, high in pairwise(_EDGES)]

BLUFFS = 0.12  # how often a hand too weak for its bets is thought to make them anyway


class Belief:
    def __init__(self, view: ZhajinhuaView, *, reads_bets: bool) -> None:
        self._weights = [list(_ANY_HAND) for _ in view.bettors]
        if reads_bets:
            for seat in range(len(view.bettors)):
                if seat != view.seat and (floor := _claimed(view, seat)):
                    self._weigh(seat, [_would_bet(middle, floor) for middle in _MIDDLES])
        for duel in view.moves:
            if isinstance(duel, Compared):
                self._weigh(duel.seat + duel.rival - duel.loser, self._below(duel.loser))

    def chance(self, seat: Seat, cards: Cards, rivals: list[Seat]) -> float:
        """That the seat beats all these rivals. With no cards it is blind."""
        beats_all = [1.0] * len(_MIDDLES)
        for rival in rivals:
            beats_all = [one * other for one, other in zip(beats_all, self._below(rival), strict=True)]
        if cards:
            share = share_beaten(cards)
            return beats_all[min(range(len(_MIDDLES)), key=lambda band: abs(_MIDDLES[band] - share))]
        return sum(weight * chance for weight, chance in zip(self._weights[seat], beats_all, strict=True))

    def _below(self, seat: Seat) -> list[float]:
        """For a hand in each band, the chance that the seat's is lower."""
        weights = self._weights[seat]
        return [total - weight / 2 for total, weight in zip(accumulate(weights), weights, strict=True)]

    def _weigh(self, seat: Seat, likelihoods: list[float]) -> None:
        weights = [one * other for one, other in zip(self._weights[seat], likelihoods, strict=True)]
        total = sum(weights)
        self._weights[seat] = [weight / total for weight in weights]


def _claimed(view: ZhajinhuaView, seat: Seat) -> float:
    """The share of hands that the seat's bets claim to beat. Blind bets claim nothing."""
    looked, staked = False, 0.0
    for move in view.moves:
        looked = looked or move == Looked(seat)
        if looked and isinstance(move, Paid) and move.seat == seat:
            staked += move.amount / view.base * (1.5 if move.bet == "raise" else 1)
    return float(1 - 0.55 / (1 + staked / 14) ** 0.6) if staked else 0


def _would_bet(share: float, floor: float) -> float:
    softness = (1 - floor) / 4
    return BLUFFS * (1 - floor) + 1 / (1 + exp(min(50, (floor - share) / softness)))
