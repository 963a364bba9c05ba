"""How a seat can help a rival in Pao De Kuai."""

from kinghall.games.favours import Chance
from kinghall.games.paodekuai.hand import Hand
from kinghall.games.paodekuai.plays import against_passing, playable
from kinghall.games.rules import Seat
from kinghall.games.shedding import favours
from kinghall.games.shedding.native import turns_to_go


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    turn, counts = hand.turn, hand.counts
    rivals = tuple(other for other in range(len(counts)) if other != seat)
    leader = None if hand.to_beat is None else next(one.seat for one in reversed(hand.plays) if one.cards)
    decision = favours.Decision(
        hand=turn.hand,
        plays=playable(turn),
        action=action,
        rivals=rivals,
        ahead=tuple(rival for rival in rivals if counts[rival] <= counts[seat]),
        leader=leader,
        leader_cards=0 if leader is None else counts[leader],
        may_pass=against_passing(turn) is None,
        has_team=False,
    )
    return list(favours.chances(decision, turns_to_go(has_landlord=False)))
