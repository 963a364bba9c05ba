"""What chance decides after the shuffle: the wild rank, and the packets of 不洗牌."""

from itertools import chain

from kinghall.games.cards import RANKS, Cards, low_to_high
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.hand import KITTY_SIZE
from kinghall.games.doudizhu.view import Options
from kinghall.games.rules import Carry, Draw

LOOSE_EACH = 5
PACKETS_EACH, PACKET_SIZE = 2, 6


def drawing(options: Options, deck: Cards, draw: Draw) -> tuple[Cards, Carry]:
    dealt = clumped(deck, draw) if options.clumped else deck
    return dealt, {"wild": RANKS[draw(len(RANKS))]} if options.wild else {}


def clumped(deck: Cards, draw: Draw) -> Cards:
    """A few cards stay as they were shuffled. The rest are sorted, cut, and dealt in shuffled packets."""
    loose = LOOSE_EACH * SEATS
    gathered = low_to_high(deck[loose:-KITTY_SIZE])
    cut = draw(len(gathered))
    gathered = gathered[cut:] + gathered[:cut]
    packets = [gathered[at : at + PACKET_SIZE] for at in range(0, len(gathered), PACKET_SIZE)]
    hands = [
        chain(
            deck[seat * LOOSE_EACH :][:LOOSE_EACH],
            *(packets.pop(draw(len(packets))) for _ in range(PACKETS_EACH)),
        )
        for seat in range(SEATS)
    ]
    return (*chain(*hands), *deck[-KITTY_SIZE:])
