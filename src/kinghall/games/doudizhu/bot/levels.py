"""The three bots. All plan their hand and keep their manners; they differ in what else they notice."""

from dataclasses import dataclass
from random import Random

from kinghall.games.arena import Level
from kinghall.games.doudizhu.bot import claims, ending, tactics
from kinghall.games.doudizhu.bot.burden import burden
from kinghall.games.doudizhu.bot.situation import Situation, size_up
from kinghall.games.doudizhu.view import DoudizhuView
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import spell, tally


@dataclass(frozen=True, kw_only=True)
class Skill:
    slip: float  # how far it may misjudge a hand or a play, in leads
    counts_cards: bool
    solves_endings: bool


SKILLS: dict[Level, Skill] = {
    "novice": Skill(slip=0.5, counts_cards=False, solves_endings=False),
    "adept": Skill(slip=0, counts_cards=True, solves_endings=False),
    "master": Skill(slip=0, counts_cards=True, solves_endings=True),
}
SECOND_THOUGHTS = 6  # how many of its best choices a master looks into
CONVINCING = 2  # how many more guessed deals one must win, to displace the first


def decide(view: DoudizhuView, level: Level, random: Random) -> str:
    skill = SKILLS[level]
    if view.phase == "playing":
        play = _choose(size_up(view, counts_cards=skill.counts_cards), skill, random)
        return "pass" if play is None else "play " + spell(play.cards)
    felt = burden(tally(view.hand)) + random.uniform(-skill.slip, skill.slip)
    return claims.bid(view, felt) if view.phase == "bidding" else claims.double(view, felt)


def _choose(table: Situation, skill: Skill, random: Random) -> Play | None:
    plays = tactics.candidates(table)
    if not plays:
        return None
    if last := next((play for play in plays if play.cards == table.hand), None):
        return last
    worth: dict[Play | None, float] = {} if table.to_beat is None else {None: 0}
    run_out = tactics.run_out(table)
    for play in plays:
        worth[play] = tactics.worth(table, play) + random.uniform(-skill.slip, skill.slip)
        if skill.counts_cards and (chance := run_out(play)) >= tactics.LIKELY:
            worth[play] += tactics.for_running_out(chance)
    choices = sorted(worth, key=lambda play: -worth[play])[:SECOND_THOUGHTS]
    if skill.solves_endings and len(choices) > 1 and sum(table.counts) <= ending.SHORT_HAND_CARDS:
        wins = ending.wins(table, choices, random)
        if max(wins) >= wins[0] + CONVINCING:
            return choices[wins.index(max(wins))]
    return choices[0]
