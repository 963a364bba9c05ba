"""The bot's decision, at each level of skill."""

from random import Random

from kinghall.games.arena import Level
from kinghall.games.paodekuai.bot import lookahead, tactics
from kinghall.games.paodekuai.bot.situation import Situation, size_up
from kinghall.games.paodekuai.grouping import runs, sets
from kinghall.games.paodekuai.plays import against_passing, playable
from kinghall.games.paodekuai.view import PaodekuaiView
from kinghall.games.shedding.odds import run_out
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.skills import SKILLS, Skill
from kinghall.games.shedding.tally import spell

SECOND_THOUGHTS = 3  # how many of its best choices a master looks into
CONVINCING = 1.0  # how many more bases one must win, to displace the first


def decide(view: PaodekuaiView, level: Level, random: Random) -> str:
    skill = SKILLS[level]
    table = size_up(view, counts_cards=skill.counts_cards)
    choices = _best_first(table, skill, random)[:SECOND_THOUGHTS]
    play = choices[0]
    if skill.looks_ahead and len(choices) > 1 and sum(view.counts) <= lookahead.SHORT_HAND_CARDS:
        gains = lookahead.gains(view, table, choices, random)
        if max(gains) >= gains[0] + CONVINCING:
            play = choices[gains.index(max(gains))]
    return "pass" if play is None else "play " + spell(play.cards)


def _best_first(table: Situation, skill: Skill, random: Random) -> list[Play | None]:
    """With None for a pass."""
    turn = table.turn
    plays = playable(turn)
    if last := next((play for play in plays if play.cards == turn.hand), None):
        return [last]
    worth: dict[Play | None, float] = {} if against_passing(turn) else {None: 0}
    keeps_the_lead = run_out(turn.hand, table.chance_to_stand, runs, sets)
    for play in _with_the_best_extras(table, plays):
        worth[play] = tactics.worth(table, play) + random.uniform(-skill.slip, skill.slip)
        if skill.counts_cards:
            worth[play] += tactics.RUNS_OUT * keeps_the_lead(play) ** 2
    return sorted(worth, key=lambda play: -worth[play])


def _with_the_best_extras(table: Situation, plays: tuple[Play, ...]) -> list[Play]:
    """One play for each body."""
    by_body: dict[tuple[str, int, int], Play] = {}
    for play in sorted(plays, key=lambda play: (-tactics.relief(table.turn, play), play.cards)):
        by_body.setdefault((play.kind, play.length, play.top), play)
    return list(by_body.values())
