"""Weighs an action by playing the hand out, with masters in every seat and the unseen cards as believed."""

from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.cards import PLAIN_DECK, Cards
from kinghall.games.rules import Refusal, Seat
from kinghall.games.zhajinhua import rules
from kinghall.games.zhajinhua.belief import Belief, band_of
from kinghall.games.zhajinhua.bot import Reckoning, decide
from kinghall.games.zhajinhua.hand import DEALT_EACH, Hand, seen_from
from kinghall.games.zhajinhua.score import score
from kinghall.games.zhajinhua.temper import MASTER
from kinghall.games.zhajinhua.view import ZhajinhuaView

SAMPLES = 120
AS_GOOD_FROM = 0.15  # the master mixes its play, and what it does this often is no mistake


def appraise(view: ZhajinhuaView, taken: str, random: Random) -> Appraisal | None:
    if taken == "look" or view.seat is None:  # it may come out of turn, and settles nothing
        return None
    reckoning = Reckoning(view, MASTER)
    mix, chance = reckoning.own_mix(), reckoning.chance()
    if mix.get(taken, 0) >= AS_GOOD_FROM:
        agreed = Prospect(taken, 0 if taken == "fold" else chance, 0)
        return Appraisal(agreed, agreed)
    hands = [_imagined(view, view.seat, reckoning.belief, random) for _ in range(SAMPLES)]
    seed = random.random()

    def prospect(action: str) -> Prospect:
        gain = fmean(_net(hand, action, Random(f"{seed} {at}")) for at, hand in enumerate(hands))
        return Prospect(action, 0 if action == "fold" else chance, gain / view.base)

    best, own = prospect(max(mix, key=mix.__getitem__)), prospect(taken)
    return Appraisal(best if best.gain > own.gain else own, own)


def _imagined(view: ZhajinhuaView, seat: Seat, belief: Belief, random: Random) -> Hand:
    """Only strengths matter from here, so two imagined hands may share a card."""
    bands = _hands_by_band()
    cards = (
        known or random.choice(bands[random.choices(list(bands), [weights[band] for band in bands])[0]])
        for known, weights in zip(view.hands, belief.weights, strict=True)
    )
    public = {name: getattr(view, name) for name in view.__struct_fields__ if name not in ("seat", "hands")}
    return Hand(**public, cards=tuple(cards), turn=seat)


def _net(hand: Hand, action: str, random: Random) -> int:
    seat = hand.turn
    while True:
        step = rules.apply(hand, hand.turn, action)
        assert not isinstance(step, Refusal)
        hand = step.state
        if hand.ending is not None:
            return score(hand, hand.ending).net[seat]
        if hand.bettors[seat].status != "live":
            return -hand.bettors[seat].paid
        action = decide(seen_from(hand, hand.turn), MASTER, random)


@cache
def _hands_by_band() -> dict[int, list[Cards]]:
    bands: dict[int, list[Cards]] = {}
    for cards in combinations(PLAIN_DECK, DEALT_EACH):
        bands.setdefault(band_of(cards), []).append(cards)
    return bands
