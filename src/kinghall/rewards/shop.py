"""商城: gold and items for 元宝, which is earned like everything else, and finery for gold."""

from typing import Literal, get_args

from msgspec import Struct

from kinghall.config.rewards import Back, Figure, OfferRules, Prize
from kinghall.config.schedule import Window
from kinghall.rewards import quiz, rentals
from kinghall.rewards.occasion import Claim, Id, Occasion, Ordinal, Outcome
from kinghall.wallet import escrow, ledger
from kinghall.world import DeniedError

_KEEPSAKES = (*get_args(Back), *get_args(Figure))


class Buy(Claim, frozen=True):
    offer: Id
    number: Ordinal
    price: Ordinal  # the one that the page showed


class Offer(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    title_en: str
    price: int
    currency: Literal["ingot", "gold"]
    goods: Prize
    bonus: Prize
    once: bool
    end_ms: int | None
    left: int | None  # for this player; None without a limit
    number: int  # of their next purchase


class ShopScreen(Struct, frozen=True):
    offers: tuple[Offer, ...]


def look(now: Occasion) -> ShopScreen:
    offers = now.rules.offers.items()
    return ShopScreen(
        tuple(_offer(now, name, rules, window) for name, rules in offers if (window := _window(now, rules)))
    )


def is_due(now: Occasion) -> bool:
    """The shop gives nothing away. Its dot marks a once-only bundle of gold that the player can afford."""
    ingots = ledger.balance(now.connection, now.player_id, "ingot")
    bundles = (
        (name, rules)
        for name, rules in now.rules.offers.items()
        if rules.once and rules.currency == "ingot" and "gold" in rules.goods
    )
    return any(
        rules.price <= ingots and _window(now, rules) and not now.get(f"bought {name}")
        for name, rules in bundles
    )


def buy(now: Occasion, claim: Buy) -> Outcome:
    if earlier := now.repeat(key := now.key("buy", claim.offer, claim.number)):
        return earlier
    rules = now.rules.offers.get(claim.offer)
    if rules is None or (window := _window(now, rules)) is None:
        raise DeniedError("expired")
    offer = _offer(now, claim.offer, rules, window)
    if offer.left == 0:
        raise DeniedError("sold_out")
    if (claim.number, claim.price) != (offer.number, offer.price):
        raise DeniedError("expired")
    if offer.currency == "gold":
        _require_spare_gold(now, offer.price)
    now.add(f"bought {offer.id}")
    now.add_in(window.start_ms, f"bought lately {offer.id}")
    outcome = now.pay(key, offer.goods, offer.bonus, cost={offer.currency: offer.price})
    for rental in rentals.RENTALS:
        if rental in offer.goods:
            rentals.wear(now, rentals.WearRental(rental, on=True))
    return outcome


def _require_spare_gold(now: Occasion, price: int) -> None:
    """A buyer keeps enough to sit down. Otherwise the quiz would pay for their shopping."""
    gold, keeps = escrow.gold(now.connection, now.player_id), quiz.look(now).below
    if price <= gold < price + keeps:
        raise DeniedError("keep_gold", keeps=keeps)
    if ledger.balance(now.connection, now.player_id) < price <= gold:
        raise DeniedError("gold_at_table")


def _window(now: Occasion, rules: OfferRules) -> Window | None:
    return now.calendar.running(rules.when, now.now_ms) if rules.when else now.calendar.today(now.now_ms)


def _has_all(now: Occasion, goods: Prize) -> bool:
    """A second figure or card back is of no use, however the first was come by."""
    return all(
        asset in _KEEPSAKES and ledger.balance(now.connection, now.player_id, asset) for asset in goods
    )


def _offer(now: Occasion, name: str, rules: OfferRules, window: Window) -> Offer:
    bought = now.get(f"bought {name}")
    left = (
        None
        if rules.limit is None
        else max(0, rules.limit - now.get_in(window.start_ms, f"bought lately {name}"))
    )
    return Offer(
        id=name,
        title=rules.title,
        title_en=rules.title_en,
        price=rules.price,
        currency=rules.currency,
        goods=rules.goods,
        bonus=rules.bonus,
        once=rules.once,
        end_ms=window.end_ms if rules.when else None,
        left=0 if _has_all(now, rules.goods) else int(not bought) if rules.once else left,
        number=bought,
    )
