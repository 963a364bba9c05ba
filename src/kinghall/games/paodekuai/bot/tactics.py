"""What each play is worth, in leads, beside a pass, which is worth nothing."""

from kinghall.games.paodekuai.bot.burden import burden
from kinghall.games.paodekuai.bot.situation import Situation
from kinghall.games.paodekuai.plays import Turn
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import size

SHED = 0.06  # every card gone is one fewer to pay for
CONTEST = 0.8  # what it is worth to stay in a trick
TRICK = 0.8  # and to win it
LETS_OUT = 4.0  # the cost of a play on which a rival goes out
RUNS_OUT = 8.0


def relief(turn: Turn, play: Play) -> float:
    """What the play does for the hand, whatever the others hold."""
    return burden(turn.hand) - burden(turn.hand - play.cards) + SHED * size(play.cards)


def worth(table: Situation, play: Play) -> float:
    stands = table.chance_to_stand(play)
    value = relief(table.turn, play)
    if table.turn.to_beat is not None:
        value += CONTEST + TRICK * stands
        if any(rival.cards <= 2 for rival in table.rivals):
            value += CONTEST + TRICK * stands
    if any(rival.cards == size(play.cards) for rival in table.rivals):
        value -= LETS_OUT * (1 - stands)
    return value
