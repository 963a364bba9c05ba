"""The server's hints and verdicts in one position, for the client's tests."""

from kinghall.games.doudizhu.hints import hints
from kinghall.games.doudizhu.plays import judge, playable
from kinghall.games.game import Refusal
from kinghall.games.shedding.naming import read_names, take
from kinghall.games.shedding.tally import spell, tally


def position(hand, seat, refused, random):
    if hand.phase != "playing":
        return {"hints": [], "verdicts": []}
    held, counted = hand.held[seat], hand.tallies[seat]
    loose_leads = [spell(cards) for cards in playable(counted, None, strict=False)]
    tried = [
        *(action.removeprefix("play") for action in refused),
        *random.sample(loose_leads, min(len(loose_leads), 6)),
        " ".join(random.sample(held, random.randint(1, len(held)))),
    ]
    chosen = [taken[0] for text in tried if (named := read_names(text)) and (taken := take(held, named))]
    return {
        "hints": [spell(play.cards) for play in hints(counted, hand.to_beat, hand.strict)],
        "verdicts": [{"cards": cards, "verdict": _verdict(hand, cards)} for cards in chosen],
    }


def _verdict(hand, cards):
    made = judge(tally(cards), hand.to_beat, hand.strict)
    return made if isinstance(made, Refusal) else {"kind": made.kind, "length": made.length, "top": made.top}
