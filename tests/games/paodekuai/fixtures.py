"""The server's hints and verdicts in one position, for the client's tests."""

from kinghall.games.paodekuai.hints import hints
from kinghall.games.paodekuai.plays import Turn, against_passing, judge, playable
from kinghall.games.paodekuai.view import Options
from kinghall.games.shedding.tally import spell
from tests.games.shedding.verdicts import verdicts


def position(hand, seat, refused, random):
    turn = hand.turn
    leads = [play.cards for play in playable(Turn(turn.hand, None, False, Options(four_three=True)))]
    against = against_passing(turn)
    return {
        "hints": [spell(play.cards) for play in hints(turn)],
        "againstPassing": against and against.code,
        "verdicts": verdicts(hand.held[seat], leads, refused, lambda cards: judge(cards, turn), random),
    }
