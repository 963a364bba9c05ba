"""Skill ratings for each game and season, from OpenSkill, and the wuxia ranks that they earn."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple, TypeAlias

from openskill.models import PlackettLuce
from sqlalchemy import Connection, select

from kinghall.config.settings import Settings
from kinghall.games.arena import Level
from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.store.rows import Rows
from kinghall.store.schema import rating_days, ratings
from kinghall.store.statement import Statement, among

# 少侠, 侠客, 豪侠, 大侠, 宗师, 牌圣, 牌神
RANK_SCORES = (0, 400, 800, 1_200, 1_400, 1_600, 1_800)
BOTS_CARRY_TO = RANK_SCORES[3] - 1

_MODEL = PlackettLuce()
_COLUMNS = "player_id", "game", "season", "mu", "sigma", "hands"
_RATINGS = Statement(select(*ratings.c[_COLUMNS]).where(among(ratings.c.player_id, "players")))
_PUT_RATINGS = Rows(ratings, (*_COLUMNS, "score"), on_conflict="overwrite")
_PUT_DAYS = Rows(rating_days, ("player_id", "game", "day", "score"), on_conflict="overwrite")

Seasons: TypeAlias = dict[str, tuple[int, int, int]]  # for each: mu and sigma in thousandths, and hands


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def score(self) -> int:
        """What the player is very likely worth at least."""
        return max(0, round(60 * (self.mu - 3 * self.sigma)))


_BOTS: dict[Level, Skill] = {"novice": Skill(21, 2), "adept": Skill(25, 2), "master": Skill(27, 2)}
_NEW_SEASON_SIGMA = 5.0


def rank_of(score: int) -> int:
    return bisect_right(RANK_SCORES, score) - 1


def season_of(day: date) -> str:
    """A quarter of the year. The names sort by time."""
    return f"{day.year}-{(day.month + 2) // 3}"


def standing(connection: Connection, player_id: str, game: str, season: str) -> tuple[Skill, int]:
    """The skill, and the season's hands."""
    return _standing(_stored(connection, [player_id])[player_id, game], season)


def follow(settings: Settings, connection: Connection, hands: Sequence[FinishedHand]) -> None:
    kept = _stored(connection, {seat.player_id for hand in hands for seat in hand.seats if seat.player_id})
    by_season, by_day = {}, {}
    for hand in hands:
        game, day = hand.game, settings.calendar.day(hand.ended_ms)
        season = season_of(day)
        bot = _BOTS[next(arena.bots for arena in settings.arenas[game] if arena.id == hand.arena)]
        before = [
            _standing(kept[seat.player_id, game], season) if seat.player_id else (bot, 0)
            for seat in hand.seats
        ]
        for seat, (skill, played) in zip(hand.seats, before, strict=True):
            if seat.player_id is not None:
                after = _after(skill, seat, zip(hand.seats, before, strict=True))
                figures = round(after.mu * 1000), round(after.sigma * 1000), played + 1
                kept[seat.player_id, game][season], score = figures, after.score
                by_season[seat.player_id, game, season] = (*figures, score)
                by_day[seat.player_id, game, day.isoformat()] = (score,)
    _PUT_RATINGS.write(connection, [key + figures for key, figures in sorted(by_season.items())])
    _PUT_DAYS.write(connection, [key + figures for key, figures in sorted(by_day.items())])


def rate(skill: Skill, place: int, rivals: Sequence[tuple[int, int, Skill]]) -> Skill:
    """Against (side, place, skill). A side counts as its average, or a lone landlord would seem lost."""
    sides: dict[tuple[int, int], list[Skill]] = defaultdict(list)
    for side, their_place, theirs in rivals:
        sides[side, their_place].append(theirs)
    teams = [skill, *map(_average, sides.values())]
    places: list[float] = [place, *[their_place for _, their_place in sides]]
    if len(teams) == 2 and places[0] != places[1]:
        return _after_duel(skill, teams[1], won=places[0] < places[1])
    [[rated], *_] = _MODEL.rate([[_MODEL.rating(*team)] for team in teams], ranks=places)
    return Skill(rated.mu, rated.sigma)


def _after_duel(skill: Skill, rival: Skill, *, won: bool) -> Skill:
    """The model's update for one winner and one loser, which is most hands, at a small part of its cost."""
    sigma, their_sigma = sqrt(skill.sigma**2 + _MODEL.tau**2), sqrt(rival.sigma**2 + _MODEL.tau**2)
    spread = sqrt((sigma**2 + _MODEL.beta**2) + (their_sigma**2 + _MODEL.beta**2))
    strength, their_strength = exp(skill.mu / spread), exp(rival.mu / spread)
    expected = strength / (strength + their_strength)
    learned = expected * (1 - expected) * (sigma**2 / spread**2) * (sigma / spread)
    return Skill(
        skill.mu + (won - expected) * (sigma**2 / spread), sigma * sqrt(max(1 - learned, _MODEL.kappa))
    )


def _average(skills: Sequence[Skill]) -> Skill:
    return skills[0] if len(skills) == 1 else Skill(*map(fmean, zip(*skills, strict=True)))


def _after(
    skill: Skill, seat: FinishedSeat, table: Iterable[tuple[FinishedSeat, tuple[Skill, int]]]
) -> Skill:
    """Wins over bots alone carry a player only so far."""
    rivals = [(other, theirs) for other, (theirs, _) in table if other.side != seat.side]
    after = rate(skill, seat.place, [(other.side, other.place, theirs) for other, theirs in rivals])
    if not any(other.player_id for other, _ in rivals) and after.score > max(skill.score, BOTS_CARRY_TO):
        return skill
    return after


def _stored(connection: Connection, player_ids: Collection[str]) -> defaultdict[tuple[str, str], Seasons]:
    """By player and game."""
    kept: defaultdict[tuple[str, str], Seasons] = defaultdict(dict)
    for player_id, game, season, mu, sigma, hands in _RATINGS.rows(connection, players=list(player_ids)):
        kept[player_id, game][season] = mu, sigma, hands
    return kept


def _standing(seasons: Seasons, season: str) -> tuple[Skill, int]:
    """A new season starts halfway back to a newcomer's."""
    if season in seasons:
        mu, sigma, hands = seasons[season]
        return Skill(mu / 1000, sigma / 1000), hands
    if not (earlier := [one for one in seasons if one < season]):
        return Skill(), 0
    mu, sigma, _ = seasons[max(earlier)]
    return Skill(fmean([mu / 1000, _MODEL.mu]), max(sigma / 1000, _NEW_SEASON_SIGMA)), 0
