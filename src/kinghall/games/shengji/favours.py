"""How a seat can help the other side in Shengji. See docs/hosts/collusion.md."""

from kinghall.games.favours import Chance, Favour
from kinghall.games.rules import Seat
from kinghall.games.shengji.hand import Hand
from kinghall.games.shengji.order import points
from kinghall.games.shengji.trick import Lead, winning
from kinghall.games.two_decks import SEATS, partner

# The shares are a little above those of simulated players. No people have been measured.
GIVES_POINTS = Favour("gives_points", 0.06, betrays=True)
LEAVES_POINTS = Favour("leaves_points", 0.1, betrays=True)


def chances(hand: Hand, seat: Seat, action: str) -> list[Chance]:
    """Only for a single card on a trick that a rival holds, when the partner has already played."""
    plays = [played.cards for played in hand.trick]
    if len(plays) < SEATS - 2 or len(plays[0]) > 1:
        return []
    holder = hand.trick[at := winning(hand.order, plays)].seat
    if holder % 2 == seat % 2:
        return []
    lead, made = Lead(hand.order, plays[0]), tuple(action.split()[1:])
    follows = list(lead.follows(hand.held[seat]))
    losing = [cards for cards in follows if lead.strength(cards) <= lead.strength(plays[at])]
    found, rivals = [], (holder, partner(holder))
    if any(map(points, plays)) and 0 < len(losing) < len(follows):
        found.append(Chance(LEAVES_POINTS, rivals, made in losing))
    if len(set(map(points, losing))) > 1:
        found.append(Chance(GIVES_POINTS, rivals, made in losing and points(made) > min(map(points, losing))))
    return found
