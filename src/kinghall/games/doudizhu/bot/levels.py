"""The bot's decision, at each level of skill."""

from random import Random

from kinghall.games.arena import Level
from kinghall.games.doudizhu.bot import claims, ending, tactics
from kinghall.games.doudizhu.bot.burden import burden
from kinghall.games.doudizhu.bot.situation import Situation, size_up
from kinghall.games.doudizhu.grouping import runs, sets
from kinghall.games.doudizhu.view import DoudizhuView
from kinghall.games.shedding.odds import LIKELY, run_out
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.skills import SKILLS, Skill
from kinghall.games.shedding.tally import spell, tally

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
    keeps_the_lead = run_out(table.hand, table.chance_to_stand, runs, sets)
    for play in plays:
        worth[play] = tactics.worth(table, play) + random.uniform(-skill.slip, skill.slip)
        if skill.counts_cards and (chance := keeps_the_lead(play)) >= LIKELY:
            worth[play] += tactics.for_running_out(chance)
    choices = sorted(worth, key=lambda play: -worth[play])[:SECOND_THOUGHTS]
    if skill.looks_ahead and len(choices) > 1 and sum(table.counts) <= ending.SHORT_HAND_CARDS:
        wins = ending.wins(table, choices, random)
        if max(wins) >= wins[0] + CONVINCING:
            return choices[wins.index(max(wins))]
    return choices[0]
