"""A bot that weighs its chance against the price. It has no cards in its view until it looks."""

from random import Random
from typing import NamedTuple

from kinghall.games.arena import Level
from kinghall.games.zhajinhua.belief import Belief
from kinghall.games.zhajinhua.betting import all_in_amount, allowed, pot, price
from kinghall.games.zhajinhua.view import Paid, ZhajinhuaView

BETS_TO_SEE_IT_OUT = 2  # staying in usually costs this bet and another
VALUE_CHANCE = 0.72  # from here, more coins in the pot are good news
ALL_IN_CHANCE = 0.96
LOOK_CHANCE = 0.45  # on each turn while it is cheap to stay blind


class Temper(NamedTuple):
    misjudgement: float  # how far its idea of its chance strays
    bluffs: float
    reads_bets: float  # how often it heeds the others' bets


TEMPERS: dict[Level, Temper] = {
    "novice": Temper(misjudgement=0.12, bluffs=0.04, reads_bets=0.85),
    "adept": Temper(misjudgement=0.04, bluffs=0.07, reads_bets=1),
    "master": Temper(misjudgement=0, bluffs=0.07, reads_bets=1),
}


def decide(view: ZhajinhuaView, level: Level, random: Random) -> str:
    seat, temper = view.seat, TEMPERS[level]
    assert seat is not None
    legal, cards = allowed(view, seat, on_turn=True), view.hands[seat]
    if "look" in legal and (_under_pressure(view) or random.random() < LOOK_CHANCE):
        return "look"

    belief = Belief(view, reads_bets=view.all_in is not None or random.random() < temper.reads_bets)
    rivals = [other for other, bettor in enumerate(view.bettors) if bettor.status == "live" and other != seat]
    chance = belief.chance(seat, cards, rivals) * (1 + random.uniform(-1, 1) * temper.misjudgement)
    if view.all_in is not None:
        return "allin" if _pays(view, chance, all_in_amount(view)) else "fold"

    raises = [action for action in legal if action.startswith("raise")]
    duels = [rival for rival in rivals if f"compare {rival}" in legal]
    if raises and len(rivals) <= 2 and random.random() < temper.bluffs:
        return random.choice(raises)
    if not cards:
        return "call"
    if not _pays(
        view, chance, price(view, seat) * (1 if len(duels) == len(rivals) == 1 else BETS_TO_SEE_IT_OUT)
    ):
        return "fold"
    if chance > ALL_IN_CHANCE and "allin" in legal and not raises and random.random() < 0.3:
        return "allin"
    if chance > VALUE_CHANCE:
        return raises[0] if raises and random.random() < 0.6 else "call"
    if duels:  # good enough to stay, too weak to build the pot: thin the field
        return f"compare {max(duels, key=lambda rival: belief.chance(seat, cards, [rival]))}"
    return "call"


def _pays(view: ZhajinhuaView, chance: float, cost: int) -> bool:
    """Pot odds, counting on one rival to match the cost."""
    matched = 0 if view.all_in is not None else cost / 2
    return chance * (pot(view) + cost + matched) >= cost


def _under_pressure(view: ZhajinhuaView) -> bool:
    """Staying blind is cheap only while the unit is low and nobody bets on cards that they have seen."""
    last = next((move for move in reversed(view.moves) if isinstance(move, Paid)), None)
    informed = last is not None and view.bettors[last.seat].looked
    return (
        view.all_in is not None
        or view.unit > 2 * view.base
        or view.round > 4
        or (informed and view.round > 2)
    )
