"""The bot's decision, and the coach's, in each phase of a hand."""

from functools import partial
from random import Random

from kinghall.games.appraisal import Appraisal
from kinghall.games.arena import Level
from kinghall.games.doudizhu.bot import claims, wild
from kinghall.games.doudizhu.bot.sight import next_play, sight_of
from kinghall.games.doudizhu.view import DoudizhuView
from kinghall.games.shedding import levels


def decide(view: DoudizhuView, level: Level, random: Random) -> str:
    if view.phase == "playing" and view.wild:
        return wild.choose(view, level, random)
    if view.phase == "playing":
        return levels.choose(sight_of(view), level, random)
    return claims.claim(view, level, random)


def appraise(view: DoudizhuView, taken: str, random: Random) -> Appraisal | None:
    if taken == "open":
        return None
    if view.phase == "playing" and view.wild:
        return wild.appraise(view, taken, claims.stake(view), random)
    if view.phase == "playing":
        return levels.appraise(sight_of(view), taken, partial(next_play, view), claims.stake(view), random)
    return claims.appraise(view, taken, random)
