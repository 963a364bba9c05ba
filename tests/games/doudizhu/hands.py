"""Setting up a hand of Dou Dizhu in a few words."""

from msgspec.structs import replace

from kinghall.games.cards import FULL_DECK
from kinghall.games.doudizhu.view import Options
from kinghall.games.registry import GAMES
from kinghall.games.rules import Setup
from kinghall.games.shedding.turns import Played
from tests.games.shedding.script import holdings_for, script

GAME = GAMES["doudizhu"]


def dealt(*, base=1, stacks=None, first=0, carry=None, **rules):
    """An unshuffled deck: seat 0 holds the 3s to the 6s and a 7, and ♦2 and the jokers lie face down."""
    setup = Setup(
        options=Options(**rules),
        seats=3,
        deck=FULL_DECK,
        base=base,
        stacks=stacks,
        first=first,
        carry=carry or {},
    )
    return GAME.rules.start(setup)


def holding(*ranks, bids=("0 bid 3",), **setup):
    """The landlord is about to lead, and the seats hold only these ranks."""
    held = holdings_for(ranks, FULL_DECK)
    return replace(play(dealt(**setup), *bids), dealt=held, kitty=())


def late_view(hand, seat):
    """The seat's view, as if every card that nobody holds had been played in earlier tricks."""
    view = GAME.rules.view(hand, seat)
    in_sight = {card for cards in (*hand.held, *(turn.cards for turn in hand.plays)) for card in cards}
    earlier = [
        Played(by, cards)
        for card in FULL_DECK
        if card not in in_sight
        for by, cards in ((0, (card,)), (1, ()), (2, ()))
    ]
    return replace(view, plays=(*earlier, *view.plays))


attempt, play, refusal = script(GAME)
