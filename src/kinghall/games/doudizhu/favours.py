"""How a seat can help a rival in Dou Dizhu."""

from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.choices import options
from kinghall.games.doudizhu.hand import Hand
from kinghall.games.favours import Chance, Favour
from kinghall.games.rules import Seat
from kinghall.games.shedding import favours
from kinghall.games.shedding.holding import tally_of
from kinghall.games.shedding.native import turns_to_go
from kinghall.games.shedding.tally import TWO, at_least, from_rank, size

RASH_BID = Favour("rash_bid", 0.28)
OVERTAKES = Favour("overtakes", 0.4, betrays=True)


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    if action == "open" or hand.wild is not None or hand.options.clumped:  # the usual shares differ there
        return []
    held = tally_of(hand.dealt[seat] & hand.unplayed)
    others = tuple(other for other in range(SEATS) if other != seat)
    if hand.phase == "bidding":
        is_weak = size(from_rank(held, TWO)) <= 1 and not at_least(held, 4)
        return [Chance(RASH_BID, others, action != "pass")] if is_weak else []
    if hand.phase != "playing" or hand.landlord is None:
        return []
    is_peasant = seat != hand.landlord
    rivals = (hand.landlord,) if is_peasant else others
    leader = None if hand.to_beat is None else next(turn.seat for turn in reversed(hand.plays) if turn.cards)
    counts = hand.counts
    decision = favours.Decision(
        hand=held,
        plays=options(held, hand.to_beat, hand.strict),
        action=action,
        rivals=rivals,
        ahead=tuple(rival for rival in rivals if counts[rival] <= counts[seat]),
        leader=leader,
        leader_cards=0 if leader is None else counts[leader],
        may_pass=leader is not None,
        has_team=is_peasant,
    )
    found = list(favours.chances(decision, turns_to_go(has_landlord=True)))
    if is_peasant and leader not in (None, hand.landlord) and decision.plays:
        found.append(Chance(OVERTAKES, decision.rivals, action != "pass"))
    return found
