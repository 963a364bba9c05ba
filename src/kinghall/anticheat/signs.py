"""When the dossiers are worth the host's time. docs/hosts/collusion.md gives the reasons and the figures."""

from collections.abc import Mapping, Sequence
from statistics import median, pstdev, quantiles

from kinghall.anticheat import partiality
from kinghall.anticheat.conduct import ALWAYS
from kinghall.anticheat.dossiers import TELLING_HANDS, Dossier, Mate, Newcomer
from kinghall.anticheat.flags import Flag, Sign, id_for
from kinghall.anticheat.partiality import Partiality
from kinghall.store.history import FinishedHand

PAIR_HANDS = 6
PAIR_ODDS = 6.5
HANDS_APART = 12  # until then a careless player looks like a generous one, so the odds count for less
UNPROVEN = 0.3  # what they count for with no hand apart
ONE_WAY = 15  # losses to a table-mate for each win, and one win more. Carelessness does not explain that
MUTUAL_ODDS = 1.0  # from each of the two
LOOK_BACK_HANDS = 5  # how often a pair is judged again while they play apart
REGULAR_HANDS = 20  # together, before that is done: fewer may be one sitting, and one mood

WALKOVERS = 6

NEWCOMER_HANDS = range(3, 31)
NEWCOMERS = 16
FEEDER_ODDS = 0.5
FEEDERS = 4

TIMED_DECISIONS = 150
EVEN_TAIL = 0.6  # how much longer than the median the slowest fiftieth begin
QUICKEST_MS = 400  # a median below this counts as this, or a network's jitter would pass for thought


def between(one: str, other: str, kept: Mapping[str, Dossier], hand: FinishedHand) -> Flag | None:
    """Favours both ways are soft play. One way, they are throwing if a team-mate pays, or else dumping."""
    if kept[one].mates[other].hands < PAIR_HANDS:
        return None
    there, back = _proven(kept[one], other), _proven(kept[other], one)
    if there.odds < back.odds:
        one, other, there, back = other, one, back, there
    given, returned = kept[one].mates[other], kept[other].mates[one]
    if back.odds >= MUTUAL_ODDS:
        sign: Sign = "soft_play"
        odds, mates, evidence = there.odds + back.odds, [given, returned], {}
    else:
        sign = "throwing" if there.betrays else "dumping"
        odds, mates, evidence = there.odds, [given], {"gold": given.gold}
    if odds < PAIR_ODDS or (sign == "throwing" and _is_bystander(kept[one], other)):
        return None
    counts = [count for mate in mates for key, count in mate.counts.items() if ALWAYS not in key]
    favours = {"times": sum(one.times for one in counts), "chances": sum(one.chances for one in counts)}
    return Flag(
        id=id_for("pair", *sorted((one, other))),
        sign=sign,
        player_ids=(one, other),
        score=round(odds / PAIR_ODDS, 2),
        evidence={"hands": given.hands, **favours, **evidence},
        hand_ids=_most_telling(mates),
        raised_ms=hand.ended_ms,
    )


def left_behind(dossier: Dossier) -> str | None:
    """The chief table-mate, if absent and in doubt. Hands apart are evidence too, and may all come last."""
    if dossier.hands % LOOK_BACK_HANDS or not dossier.mates:
        return None
    other, mate = max(dossier.mates.items(), key=lambda item: item[1].hands)
    is_due = mate.hands >= REGULAR_HANDS and mate.last_hand < dossier.hands
    return other if is_due and _proven(dossier, other).odds >= PAIR_ODDS / 2 else None


def walkovers(giver: str, taker: str, kept: Mapping[str, Dossier], hand: FinishedHand) -> Flag | None:
    """Most of their hands together were given up at once, and always by the same one of them."""
    given = kept[giver].mates[taker]
    if given.walkovers < WALKOVERS or 2 * given.walkovers <= given.hands:
        return None
    return Flag(
        id=id_for("pair", *sorted((giver, taker))),
        sign="dumping",
        player_ids=(giver, taker),
        score=round(given.walkovers / WALKOVERS, 2),
        evidence={"hands": given.hands, "times": given.walkovers, "chances": given.hands, "gold": given.gold},
        hand_ids=_most_telling([given]),
        raised_ms=hand.ended_ms,
    )


def feeding(giver: str, taker: str, kept: Mapping[str, Dossier], hand: FinishedHand) -> Flag | None:
    """Each feeder is gone too soon to be caught as one of a pair, so they are counted at the taker."""
    given, newcomers = kept[giver].mates[taker], kept[taker].newcomers
    if kept[giver].hands not in NEWCOMER_HANDS or given.hands not in NEWCOMER_HANDS:
        return None
    is_feeder = (
        given.gold > 0
        and 2 * given.hands > kept[giver].hands
        and (2 * given.walkovers > given.hands or partiality.towards(kept[giver], taker).odds >= FEEDER_ODDS)
    )
    newcomers.pop(giver, None)
    newcomers[giver] = Newcomer(is_feeder, given.hands, given.gold, next(iter(_most_telling([given])), None))
    if len(newcomers) > NEWCOMERS:
        del newcomers[next(iter(newcomers))]
    feeders = {player_id: one for player_id, one in newcomers.items() if one.is_feeder}
    if not is_feeder or len(feeders) < FEEDERS:
        return None
    richest = sorted(feeders.values(), key=lambda one: -one.gold)
    return Flag(
        id=id_for("feeding", taker),
        sign="feeding",
        player_ids=(taker, *feeders),
        score=round(len(feeders) / FEEDERS, 2),
        evidence={
            "feeders": len(feeders),
            "hands": sum(one.hands for one in richest),
            "gold": sum(one.gold for one in richest),
        },
        hand_ids=tuple(dict.fromkeys(one.hand_id for one in richest if one.hand_id))[:TELLING_HANDS],
        raised_ms=hand.ended_ms,
    )


def timing(player_id: str, dossier: Dossier, hand: FinishedHand) -> Flag | None:
    """However fast a person is, they sometimes stop to think. Each run of decisions is judged once."""
    if len(dossier.took_ms) < TIMED_DECISIONS:
        return None
    took_ms, dossier.took_ms = dossier.took_ms, []
    hands, dossier.timed_hands = dossier.timed_hands, 0
    usual_ms, slow_ms = median(took_ms), quantiles(took_ms, n=50)[-1]
    tail = (slow_ms - usual_ms) / max(QUICKEST_MS, usual_ms)
    if tail > EVEN_TAIL:
        return None
    return Flag(
        id=id_for("timing", player_id),
        sign="timing",
        player_ids=(player_id,),
        score=round(2 - tail / EVEN_TAIL, 2),
        evidence={"hands": hands, "spread_ms": round(pstdev(took_ms))},
        hand_ids=(hand.id,),
        raised_ms=hand.ended_ms,
    )


def _is_bystander(dossier: Dossier, other: str) -> bool:
    """A hand thrown to an ally is also thrown to whoever is the ally's partner that day."""
    hands, odds = dossier.mates[other].hands, partiality.towards(dossier, other).odds
    regulars = (one for one, mate in dossier.mates.items() if mate.hands > 2 * hands)
    return any(partiality.towards(dossier, one).odds > odds for one in regulars)


def _proven(dossier: Dossier, other: str) -> Partiality:
    found, mate = partiality.towards(dossier, other), dossier.mates[other]
    if mate.losses >= ONE_WAY * (mate.wins + 1):
        return found
    apart = dossier.hands - mate.hands
    return found._replace(odds=found.odds * min(1, UNPROVEN + (1 - UNPROVEN) * apart / HANDS_APART))


def _most_telling(mates: Sequence[Mate]) -> tuple[str, ...]:
    hands = sorted((hand for mate in mates for hand in mate.telling), reverse=True)
    return tuple(dict.fromkeys(hand_id for _, _, hand_id in hands))[:TELLING_HANDS]
