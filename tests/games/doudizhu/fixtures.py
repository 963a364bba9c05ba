"""The server's hints and verdicts in one position, for the client's tests."""

from kinghall.games.doudizhu.choices import playable
from kinghall.games.doudizhu.hints import hints, hints_with_wilds
from kinghall.games.doudizhu.plays import judge
from kinghall.games.shedding.tally import spell
from tests.games.shedding.verdicts import verdicts


def position(hand, seat, refused, random):
    if hand.phase != "playing":
        return {"hints": [], "verdicts": []}
    if hand.wild is not None:
        plays = hints_with_wilds(hand.tallies[seat], hand.wild, hand.to_beat, hand.strict)
        return {"hints": [spell(play.cards) for play in plays], "verdicts": []}
    held, counted = hand.held[seat], hand.tallies[seat]
    loose_leads = list(playable(counted, None, strict=False))
    return {
        "hints": [spell(play.cards) for play in hints(counted, hand.to_beat, hand.strict)],
        "verdicts": verdicts(
            held, loose_leads, refused, lambda cards: judge(cards, hand.to_beat, hand.strict), random
        ),
    }
