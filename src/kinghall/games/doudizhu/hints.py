"""提示 for Dou Dizhu."""

from kinghall.games.doudizhu import wilds
from kinghall.games.doudizhu.choices import options
from kinghall.games.doudizhu.grouping import runs, sets
from kinghall.games.shedding.hints import suggest
from kinghall.games.shedding.planner import planner
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Rank, Tally, count

fewest_turns = planner(runs, sets, price=lambda _play: 1)


def hints(hand: Tally, to_beat: Play | None, strict: bool) -> list[Play]:
    plays = options(hand, to_beat, strict)
    return suggest(hand, plays, lambda cards: fewest_turns(cards).cost, leading=to_beat is None)


def hints_with_wilds(hand: Tally, wild: Rank, to_beat: Play | None, strict: bool) -> list[Play]:
    def turns(cards: Tally) -> float:
        """Each wild card is worth a turn."""
        return fewest_turns(cards - wilds.wilds_in(cards, wild)).cost - count(cards, wild)

    return suggest(hand, wilds.options(hand, wild, to_beat, strict), turns, leading=to_beat is None)
