"""The three bots in play, and the master as a coach. Budgets are in guesses at the hidden cards."""

from collections.abc import Callable
from random import Random

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.arena import Level
from kinghall.games.cards import SUITS
from kinghall.games.shedding.native import Sight
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, spell, tally

MASTER_SAMPLES = 288
COACH_SAMPLES = 300

_NO_SUITS = str.maketrans("", "", SUITS)


def choose(sight: Sight, level: Level, random: Random) -> str:
    seed = random.getrandbits(64)
    if level == "novice":
        return _action(sight.choose_by_habit(seed))
    return _action(sight.choose(MASTER_SAMPLES if level == "master" else 0, seed))


def appraise(
    sight: Sight, taken: str, reading: Callable[[Tally], Play], stake: float, random: Random
) -> Appraisal:
    """Both plays are weighed on fresh guesses, since those that chose the master's would flatter it."""
    best, own = (
        sight.choose(COACH_SAMPLES, random.getrandbits(64)),
        tally("".join(taken.split()[1:]).translate(_NO_SUITS)),
    )
    seed = random.getrandbits(64)

    def prospect(action: str, cards: Tally) -> Prospect:
        chance, gain = sight.outlook_after(reading(cards) if cards else None, COACH_SAMPLES, seed)
        return Prospect(action, chance, stake * gain)

    yours = prospect(taken, own)
    return Appraisal(yours if best == own else prospect(_action(best), best), yours)


def _action(cards: Tally) -> str:
    return "play " + spell(cards) if cards else "pass"
