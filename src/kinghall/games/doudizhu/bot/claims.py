"""Bidding, grabbing and doubling, on the chance of winning when guesses at the deal are played out."""

from random import Random

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.arena import Level
from kinghall.games.doudizhu import bidding
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.bot.sight import sight_of, times_bid
from kinghall.games.doudizhu.view import DoudizhuView
from kinghall.games.shedding.levels import COACH_SAMPLES
from kinghall.games.shedding.native import Outlook

# So few make a novice misjudge a middling hand, but hardly a very good or a very bad one.
SAMPLES: dict[Level, int] = {"novice": 24, "adept": 48, "master": 144}

# The least chance on which each is said. The first claim is cheap, since nobody enjoys a void hand.
WORTH_SAYING = {"bid 3": 0.66, "bid 2": 0.56, "bid 1": 0.45, "grab": 0.56, "call": 0.45, "double": 0.6}


def claim(view: DoudizhuView, level: Level, random: Random) -> str:
    return _word(view, _if_bold(view, SAMPLES[level], random.getrandbits(64)).chance)


def appraise(view: DoudizhuView, taken: str, random: Random) -> Appraisal | None:
    """As if the bidding ended with this word. A pass that leaves no claimant has nothing to be weighed by."""
    seed = random.getrandbits(64)
    bold = _if_bold(view, COACH_SAMPLES, seed)
    best, claimant = _word(view, bold.chance), bidding.claimant(view.bids)
    if claimant is None and "pass" in (best, taken) and len(view.bids) == SEATS - 1:
        return None

    def prospect(word: str) -> Prospect:
        if word == "double":
            return Prospect(word, bold.chance, 2 * stake(view) * bold.gain)
        if word != "pass":
            times = times_bid(view, word)
            # Only 不洗牌's cap makes the play's worth depend on the bid.
            is_capped = view.options.clumped
            chance, gain = (
                sight_of(view, view.seat, times).outlook(COACH_SAMPLES, seed) if is_capped else bold
            )
            return Prospect(word, chance, times * gain)
        assert view.seat is not None
        landlord = (view.seat + 1) % SEATS if claimant is None else claimant
        chance, gain = sight_of(view, landlord).outlook(COACH_SAMPLES, seed)
        return Prospect(word, chance, stake(view) * gain)

    yours = prospect(taken)
    return Appraisal(yours if best == taken else prospect(best), yours)


def stake(view: DoudizhuView) -> float:
    """What the bids and doubles so far multiply the seat's net by."""
    multiplier = times_bid(view)
    if not view.doubles or view.landlord is None:
        return multiplier
    peasants = [seat for seat in range(SEATS) if seat != view.landlord and view.seat in (seat, view.landlord)]
    doubled = sum(1 << view.doubles[seat] + view.doubles[view.landlord] for seat in peasants)
    return multiplier * doubled / len(peasants)


def _if_bold(view: DoudizhuView, samples: int, seed: int) -> Outlook:
    return sight_of(view, view.seat if view.phase == "bidding" else None).outlook(samples, seed)


def _word(view: DoudizhuView, chance: float) -> str:
    words = ["double"] if view.phase == "doubling" else bidding.words(view.options, view.bids)[1:]
    return next((word for word in reversed(words) if chance >= WORTH_SAYING[word]), "pass")
