"""How a seat can help a rival in Zha Jin Hua."""

from kinghall.games.favours import Chance, Favour
from kinghall.games.rules import Seat
from kinghall.games.zhajinhua.betting import LOOK_FROM_ROUND, allowed
from kinghall.games.zhajinhua.hand import Hand
from kinghall.games.zhajinhua.ranking import share_beaten

# By the share of all hands that the seat's beats. A pair starts at 0.74.
WEAK, STRONG = 0.5, 0.8

LOOKS_AT_ONCE = Favour("looks_at_once", 0.5)
RAISES_BLIND = Favour("raises_blind", 0.08)
PAYS_ON = Favour("pays_on", 0.17)
RAISES_WEAK = Favour("raises_weak", 0.07)
HOLDS_BACK = Favour("holds_back", 0.55)
GIVES_UP = Favour("gives_up", 0.12)
STEPS_ASIDE = Favour("steps_aside", 0.45)


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    rivals = tuple(other for other in hand.live if other != seat)
    may_raise = any(one.startswith("raise") for one in allowed(hand, seat, on_turn=seat == hand.turn))
    raises, folds = action.startswith(("raise", "allin")), action == "fold"
    if not hand.bettors[seat].looked:
        found = [Chance(RAISES_BLIND, rivals, raises)] if may_raise and action != "look" else []
        if hand.round == LOOK_FROM_ROUND:  # two who tell each other their cards must first see them
            found.append(Chance(LOOKS_AT_ONCE, rivals, action == "look"))
        return found
    share = share_beaten(hand.cards[seat])
    if share < WEAK:
        found = [Chance(RAISES_WEAK, rivals, raises)] if may_raise else []
        return [*found, Chance(PAYS_ON, rivals, not folds)]
    # Only a seat that is told a rival's cards can fold more often when they are the better ones.
    better = tuple(
        one for one in rivals if hand.bettors[one].looked and hand.strength(one) > hand.strength(seat)
    )
    if share < STRONG:
        return [Chance(STEPS_ASIDE, better, folds)]
    found = [Chance(HOLDS_BACK, rivals, action == "call")] if may_raise else []
    return [*found, Chance(GIVES_UP, rivals if len(rivals) == 1 else better, folds)]
