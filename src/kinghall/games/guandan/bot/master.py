"""The master: the kernel's search, in play and as a coach. Budgets are in guesses at the hidden cards."""

from random import Random

from kinghall.games.appraisal import Appraisal, Prospect
from kinghall.games.guandan.bot.native import Thinker
from kinghall.games.guandan.choices import flushes, spell
from kinghall.games.guandan.plays import count_ranks, readings, wild_of
from kinghall.games.guandan.view import GuandanView, Laid
from kinghall.games.two_decks import without

SAMPLES = 384
COACH_SAMPLES = 144


def decide(view: GuandanView, random: Random) -> str:
    return _action(Thinker(view).choose(SAMPLES, random.getrandbits(64)))


def appraise(view: GuandanView, taken: str, random: Random) -> Appraisal | None:
    """Both plays are weighed on fresh guesses, since those that chose the master's would flatter it."""
    if view.seat is None or taken.startswith("give"):
        return None
    thinker = Thinker(view)
    best, own = thinker.choose(COACH_SAMPLES, random.getrandbits(64)), _laid(view, taken)
    seed = random.getrandbits(64)
    yours = Prospect(taken, *thinker.outlook_after(own, COACH_SAMPLES, seed))
    if _is_as_good(view, own, best):
        return Appraisal(yours, yours)
    return Appraisal(Prospect(_action(best), *thinker.outlook_after(best, COACH_SAMPLES, seed)), yours)


def retell(view: GuandanView, action: str) -> str:
    """What cards were declared as is worth saying only if they read in several ways."""
    named = action.partition(" = ")[0]
    is_plain = named.startswith("play") and len(readings(tuple(named.split()[1:]), view.level)) == 1
    return named if is_plain else action


def _is_as_good(view: GuandanView, own: Laid, best: Laid) -> bool:
    """The same play in other suits is no mistake, unless it spends a wild card or a straight flush."""
    level, wild = view.level, wild_of(view.level)
    if (own.kind, own.top, count_ranks(own.cards)) != (best.kind, best.top, count_ranks(best.cards)):
        return False
    kept, could_keep = (len(flushes(without(view.hand, laid.cards), level)) for laid in (own, best))
    return kept >= could_keep and own.cards.count(wild) <= best.cards.count(wild)


def _action(laid: Laid) -> str:
    return spell(laid.cards, laid.play) if laid.cards else "pass"


def _laid(view: GuandanView, action: str) -> Laid:
    """From an action as the rules spell it."""
    assert view.seat is not None
    if action == "pass":
        return Laid(view.seat)
    _, *cards, _, kind, top = action.split()
    play = next(one for one in readings(tuple(cards), view.level) if (one.kind, one.top) == (kind, top))
    return Laid(view.seat, tuple(cards), play.kind, play.top)
