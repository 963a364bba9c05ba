"""The bot's decisions, from its own view alone."""

from random import Random

from kinghall.games.arena import Level
from kinghall.games.doudizhu import bidding
from kinghall.games.doudizhu.hints import hints
from kinghall.games.doudizhu.history import plays_made
from kinghall.games.doudizhu.view import DoudizhuView
from kinghall.games.shedding.tally import TWO, from_rank, size, spell, tally


def decide(view: DoudizhuView, level: Level, random: Random) -> str:
    hand, strict = tally(view.hand), view.options.extras == "strict"
    if view.phase == "bidding":
        return bidding.words(view.options, view.bids)[-1 if size(from_rank(hand, TWO)) >= 2 else 0]
    if view.phase == "doubling":
        return "pass"
    made = list(plays_made(view.plays, strict))
    plays = hints(hand, made[-1][1] if made and made[-1][0] != view.seat else None, strict)
    return "play " + spell(plays[0].cards) if plays else "pass"
