"""提示 for Dou Dizhu."""

from kinghall.games.doudizhu.choices import options
from kinghall.games.doudizhu.grouping import runs, sets
from kinghall.games.shedding.hints import suggest
from kinghall.games.shedding.planner import planner
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally

fewest_turns = planner(runs, sets, price=lambda _play: 1)


def hints(hand: Tally, to_beat: Play | None, strict: bool) -> list[Play]:
    plays = options(hand, to_beat, strict)
    return suggest(hand, plays, lambda cards: fewest_turns(cards).cost, leading=to_beat is None)
