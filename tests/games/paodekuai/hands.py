"""Setting up a hand of Pao De Kuai in a few words."""

from kinghall.games.paodekuai.hand import DECK, Hand
from kinghall.games.paodekuai.view import Options
from kinghall.games.registry import GAMES
from tests.games.shedding.script import holdings_for, script

GAME = GAMES["paodekuai"]
attempt, play, refusal = script(GAME)


def holding(*ranks, base=1, stacks=None, **rules):
    """Seat 0 is about to lead, and the seats hold only these cards."""
    return Hand(
        options=Options(**rules), base=base, stacks=stacks, holdings=holdings_for(ranks, DECK), on_turn=0
    )


def legal(hand):
    return set(GAME.rules.legal(hand, hand.on_turn))
