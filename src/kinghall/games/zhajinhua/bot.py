"""A bot that weighs its chance against the price. It has no cards in its view until it looks."""

from collections import defaultdict
from math import sqrt
from random import Random
from typing import TypeAlias

from kinghall.games.zhajinhua.belief import Belief, band_of
from kinghall.games.zhajinhua.betting import DUEL_FROM_ROUND, all_in_amount, allowed, pot, price
from kinghall.games.zhajinhua.temper import Temper
from kinghall.games.zhajinhua.view import ZhajinhuaView

Mix: TypeAlias = dict[str, float]  # how often it takes each action

BLIND_ROUNDS = 6  # two blind seats could otherwise call each other to the last round


def decide(view: ZhajinhuaView, temper: Temper, random: Random) -> str:
    mix = Reckoning(view, temper).own_mix()
    return random.choices(list(mix), list(mix.values()))[0]


class Reckoning:
    """What the seat on turn would do with any cards."""

    def __init__(self, view: ZhajinhuaView, temper: Temper) -> None:
        assert view.seat is not None
        self._view, self._seat, self._temper = view, view.seat, temper
        live = (seat for seat, bettor in enumerate(view.bettors) if bettor.status == "live")
        self._rivals = [seat for seat in live if seat != view.seat]
        self._legal = allowed(view, view.seat, on_turn=True)
        raises = (action for action in self._legal if action.startswith("raise"))
        self._raises = {action: int(action.split()[1]) ** -temper.modesty for action in raises}
        self._pot, self._price = pot(view), price(view, view.seat)
        self.belief = Belief(view, temper)
        self._chances = self.belief.chances(self._rivals)
        weakest = max(self._rivals, key=lambda rival: self.belief.blind_chance(self._seat, [rival]))
        self._duel = f"compare {weakest}" if f"compare {weakest}" in self._legal else None

    def chance(self) -> float:
        """That the seat holds the best hand."""
        cards = self._view.hands[self._seat]
        return self._chances[band_of(cards)] if cards else self.belief.blind_chance(self._seat, self._rivals)

    def own_mix(self) -> Mix:
        cards = self._view.hands[self._seat]
        return self.seeing(band_of(cards)) if cards else self.blind()

    def blind(self) -> Mix:
        view, temper = self._view, self._temper
        stay = self._sometimes_raising(temper.blind_raises, "call")
        if "look" not in self._legal:
            return stay
        share = self.belief.blind_chance(self._seat, self._rivals) * (1 + len(self._rivals))
        if view.all_in is not None or view.round > BLIND_ROUNDS or share < temper.looks_below:
            return {"look": 1}
        return {"look": temper.curiosity} | {
            one: (1 - temper.curiosity) * often for one, often in stay.items()
        }

    def seeing(self, band: int) -> Mix:
        chance, error = self._chances[band], self._temper.misjudgement
        errors = (1,) if error == 1 else (1 / error, 1, error)
        mix: Mix = defaultdict(float)
        for factor in errors:
            for action, often in self._at_odds(chance / (1 - chance), factor).items():
                mix[action] += often / len(errors)
        return mix

    def _at_odds(self, odds: float, error: float) -> Mix:
        view, temper = self._view, self._temper
        if view.all_in is not None:  # with its whole stack at stake, every level thinks twice
            return {"allin" if odds * self._pot >= all_in_amount(view) else "fold": 1}
        odds *= error
        theirs, bets = sum(price(view, rival) for rival in self._rivals), self._bets_to_see_it_out()
        if odds * (self._pot + theirs * (bets - 1) * temper.matching) < self._price * bets:
            return self._sometimes_raising(temper.bluffs / len(self._rivals), "fold")
        edge = odds * theirs / self._price
        if edge >= temper.raises_from:
            return self._sometimes_raising(temper.raises, "call")
        return {self._duel if self._duel and edge < temper.stays_from else "call": 1}

    def _bets_to_see_it_out(self) -> float:
        """It must call until comparing is allowed, and then get past each rival, though some will leave."""
        bets = max(0, DUEL_FROM_ROUND - self._view.round) + sqrt(len(self._rivals))
        return bets + self._temper.caution * (bets > 1)

    def _sometimes_raising(self, often: float, otherwise: str) -> Mix:
        """Bluffs and good hands raise alike, so the size tells nothing."""
        total = sum(self._raises.values())
        raising = {action: often * weight / total for action, weight in self._raises.items()}
        return raising | {otherwise: 1 - sum(raising.values())}
