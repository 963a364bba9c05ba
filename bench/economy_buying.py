"""What a simulated player buys with gold. These habits are guesses: nobody has been seen to buy anything."""

from random import Random
from typing import NamedTuple

from economy_purse import Moment, Purse

from kinghall.config.rewards import OfferRules, RewardRules
from kinghall.config.schedule import HOUR_MS


class Spender(NamedTuple):
    rent: float  # the most that one table or one effect may cost, as a share of the player's gold
    keepsake: float  # the same for a figure or a card back
    throws: float  # the chance in each hand


SPENDERS = {"never": Spender(0, 0, 0), "modest": Spender(0.05, 0.2, 0.1), "lavish": Spender(0.15, 0.5, 0.3)}
SPENDER_WEIGHTS = (40, 40, 20)


class Buyer:
    def __init__(self, rules: RewardRules, spender: Spender, purse: Purse, random: Random) -> None:
        for_gold = [offer for offer in rules.offers.values() if offer.currency == "gold"]

        def selling(*prefixes: str) -> list[OfferRules]:
            found = [offer for offer in for_gold if all(asset.startswith(prefixes) for asset in offer.goods)]
            return sorted(found, key=lambda offer: offer.price)

        self._spender = spender
        self._purse = purse
        self._random = random
        self._rentals = {kind: selling(kind) for kind in ("table_", "effect_")}
        self._rented_until_ms = dict.fromkeys(self._rentals, 0)
        self._keepsakes = selling("figure_", "back_")
        self._handfuls = selling("flower", "tea", "egg")
        self._to_throw = 0

    def after_sitting(self, now: Moment, hands: int) -> None:
        """The dearest table and effect within their means once the last lapses, and the cheapest keepsake."""
        spender = self._spender
        for kind, offers in self._rentals.items():
            affordable = [offer for offer in offers if offer.price <= spender.rent * self._purse.gold]
            if affordable and self._rented_until_ms[kind] <= now.at_ms:
                self._rented_until_ms[kind] = now.at_ms + self._buy("rents", affordable[-1]) * 24 * HOUR_MS
        if self._keepsakes and self._keepsakes[0].price <= spender.keepsake * self._purse.gold:
            self._buy("keepsakes", self._keepsakes.pop(0))
        if self._handfuls and self._handfuls[0].price <= spender.rent * self._purse.gold:
            self._to_throw -= sum(self._random.random() < spender.throws for _ in range(hands))
            while self._to_throw < 0:
                self._to_throw += self._buy("throws", self._handfuls[0])

    def _buy(self, sink: str, offer: OfferRules) -> int:
        """Returns the number of things, or of days."""
        self._purse.receive(sink, {"gold": -offer.price})
        return sum(offer.goods.values())
