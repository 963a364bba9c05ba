"""The master plays each of its few choices to the end, over many guesses at the hidden cards."""

from random import Random

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.cards import Cards, low_to_high
from kinghall.games.shengji.bot import adept
from kinghall.games.shengji.bot.native import Outlook, foresee
from kinghall.games.shengji.bot.plays import FEED, WITHHOLD, cheapest, winners, worth
from kinghall.games.shengji.bot.sight import Sight
from kinghall.games.shengji.order import POINTS
from kinghall.games.shengji.parts import failing_part
from kinghall.games.shengji.playing import spell
from kinghall.games.shengji.view import ShengjiView

GUESSES = 100  # for every choice
FINALISTS, FINAL_GUESSES = 3, 300
MOST_LEADS = 10
HABIT = 0.04  # in bases: the adept's choice stands unless another is better by so much
POINTS_A_BASE = 40  # points count too, since they are less noisy than the steps that they add up to


def choose(sight: Sight, random: Random) -> Cards:
    choices = _choices(sight)
    if len(choices) == 1:
        return choices[0]
    merits = {cards: HABIT * (cards == choices[0]) for cards in choices}
    for guesses in (GUESSES, FINAL_GUESSES):
        outlooks = foresee(sight, choices, guesses, random.getrandbits(64))
        for cards, outlook in zip(choices, outlooks, strict=True):
            merits[cards] += _merit(outlook) * guesses / (GUESSES + FINAL_GUESSES)
        choices = sorted(choices, key=lambda cards: -merits[cards])[:FINALISTS]
    return choices[0]


def appraise(view: ShengjiView, action: str, random: Random) -> Appraisal | None:
    """Bids are not judged, nor a throw that might have failed."""
    if view.trump is None:
        return None
    sight, (verb, *named) = Sight(view), action.split()
    taken = low_to_high(named)
    if verb == "play" and not sight.lead and failing_part(sight.order, taken, [sight.unseen]):
        return None
    best = choose(sight, random)
    # Fresh guesses, or the master's choice would be flattered by those that chose it.
    ours, theirs = foresee(sight, [best, taken], FINAL_GUESSES, random.getrandbits(64))
    made = Prospect(action, theirs.chance, theirs.bases)
    return Appraisal(
        Prospect(spell(verb, best), ours.chance, ours.bases) if ours.bases > theirs.bases else made, made
    )


def _merit(outlook: Outlook) -> float:
    return (outlook.bases + outlook.points / POINTS_A_BASE) / 2


def _choices(sight: Sight) -> list[Cards]:
    """The adept's comes first."""
    if sight.is_burying:
        tastes = [(per_point, per_card) for per_point in (-0.5, 0.2, 1.2, 4) for per_card in (0, 2.5, 8)]
        found = [adept.bury(sight), *(adept.bury(sight, *taste) for taste in tastes)]
    elif (lead := sight.lead) is None:
        found = [cards for _, cards in sorted(adept.leads(sight), key=lambda one: -one[0])[:MOST_LEADS]]
        found += [cards[at:][:1] for cards in sight.suits.values() if cards for at in (0, -1)]
    else:
        strong = winners(sight, lead)
        found = [adept.play(sight), *(cheapest(sight, lead, taste) for taste in (WITHHOLD, 0, FEED))]
        found += [*strong[:3], *strong[-2:], *(cards for cards in strong if POINTS[cards[0]])]
        if lead.size == 1 and not sight.suits[lead.suit]:
            held = [cards for cards in sight.suits.values() if cards]
            found += [(min(cards, key=lambda card: worth(sight, card) + POINTS[card]),) for cards in held]
    return list(dict.fromkeys(map(low_to_high, found)))
