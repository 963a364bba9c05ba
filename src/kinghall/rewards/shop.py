"""商城: gold and items for 元宝, which is earned like everything else."""

from msgspec import Struct

from kinghall.config.rewards import OfferRules, Prize
from kinghall.config.schedule import Window
from kinghall.rewards.occasion import Claim, Id, Occasion, Ordinal, Outcome
from kinghall.wallet import ledger
from kinghall.world import DeniedError


class Buy(Claim, frozen=True):
    offer: Id
    number: Ordinal
    price: Ordinal  # the one that the page showed


class Offer(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    title_en: str
    price: int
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
        (name, rules) for name, rules in now.rules.offers.items() if rules.once and "gold" in rules.goods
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
    now.add(f"bought {offer.id}")
    now.add_in(window.start_ms, f"bought lately {offer.id}")
    return now.pay(key, offer.goods, offer.bonus, cost={"ingot": offer.price})


def _window(now: Occasion, rules: OfferRules) -> Window | None:
    return now.calendar.running(rules.when, now.now_ms) if rules.when else now.calendar.today(now.now_ms)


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
        goods=rules.goods,
        bonus=rules.bonus,
        once=rules.once,
        end_ms=window.end_ms if rules.when else None,
        left=int(not bought) if rules.once else left,
        number=bought,
    )
