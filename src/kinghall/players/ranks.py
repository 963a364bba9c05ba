"""Skill ratings for each game and season, from OpenSkill, and the wuxia ranks that they earn."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from math import exp, inf, sqrt
from statistics import fmean
from typing import NamedTuple, TypeAlias

from openskill.models import PlackettLuce
from sqlalchemy import Connection, bindparam, select

from kinghall.config.settings import Settings
from kinghall.games.arena import Level
from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.store.rows import Rows
from kinghall.store.schema import progress, rating_days, ratings
from kinghall.store.statement import Statement, among

# 少侠, 侠客, 豪侠, 大侠, 宗师, 牌圣, 牌神
RANK_SCORES = (0, 400, 800, 1_200, 1_400, 1_600, 1_800)
# How many different people each rank must have beaten this season. Each must have played some hands too.
RANK_RIVALS = (0, 0, 0, 1, 3, 5, 8)
RIVAL_HANDS = 10
BOTS_CARRY_TO = RANK_SCORES[3] - 1

_MODEL = PlackettLuce()
_COLUMNS = "player_id", "game", "season", "mu", "sigma", "hands", "beaten"
_RATINGS = Statement(select(*ratings.c[_COLUMNS]).where(among(ratings.c.player_id, "players")))
_PROGRESS = Statement(
    select(progress.c.name, progress.c.value)
    .filter_by(player_id=bindparam("player"))
    .where(among(progress.c.name, "names"))
)
_PUT_RATINGS = Rows(ratings, (*_COLUMNS, "score"), on_conflict="overwrite")
_PUT_DAYS = Rows(rating_days, ("player_id", "game", "day", "score"), on_conflict="overwrite")
_PUT_PROGRESS = Rows(progress, on_conflict="overwrite")

# For each: mu and sigma in thousandths, hands, and the ids of the people beaten, with spaces between.
Seasons: TypeAlias = dict[str, tuple[int, int, int, str]]


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def score(self) -> int:
        """What the player is very likely worth at least."""
        return max(0, round(60 * (self.mu - 3 * self.sigma)))


class Standing(NamedTuple):
    """In one game and season."""

    skill: Skill = Skill()
    hands: int = 0
    beaten: frozenset[str] = frozenset()


_BOTS: dict[Level, Skill] = {"novice": Skill(21, 2), "adept": Skill(25, 2), "master": Skill(27, 2)}
_NEW_SEASON_SIGMA = 5.0


def rank_of(score: int) -> int:
    return bisect_right(RANK_SCORES, score) - 1


def season_of(day: date) -> str:
    """A quarter of the year. The names sort by time."""
    return f"{day.year}-{(day.month + 2) // 3}"


def standing(connection: Connection, player_id: str, game: str, season: str) -> Standing:
    return _standing(_stored(connection, [player_id])[player_id, game], season)


def best(connection: Connection, player_id: str, season: str) -> int | None:
    """The highest rank in any game in which the player has been rated."""
    games = _stored(connection, [player_id]).values()
    return max((rank_of(_standing(seasons, season).skill.score) for seasons in games), default=None)


def reached_at(connection: Connection, player_id: str, game: str, ended_ms: int) -> int | None:
    """The rank to which the hand that ended then raised the player, for the first time in its season."""
    promotions = _promotions(connection, player_id, game)
    return max((rank for rank, at_ms in promotions.items() if at_ms == ended_ms), default=None)


def project(settings: Settings, connection: Connection, hands: Sequence[FinishedHand]) -> None:
    kept = _stored(connection, {seat.player_id for hand in hands for seat in hand.seats if seat.player_id})
    by_season, by_day = {}, {}
    for hand in hands:
        game, day = hand.game, settings.calendar.day(hand.ended_ms)
        season = season_of(day)
        bot = Standing(_BOTS[next(arena.bots for arena in settings.arenas[game] if arena.id == hand.arena)])
        table = [
            (seat, _standing(kept[seat.player_id, game], season) if seat.player_id else bot)
            for seat in hand.seats
        ]
        for seat, before in table:
            if seat.player_id is not None and (seat.played or seat.net < 0):
                skill, played, beaten = _after(before, seat, table)
                figures = round(skill.mu * 1000), round(skill.sigma * 1000), played, " ".join(sorted(beaten))
                kept[seat.player_id, game][season] = figures
                by_season[seat.player_id, game, season] = (*figures, skill.score)
                by_day[seat.player_id, game, day.isoformat()] = (skill.score,)
                for rank in range(rank_of(before.skill.score) + 1, rank_of(skill.score) + 1):
                    _promote(settings, connection, seat.player_id, hand, rank)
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


def _after(before: Standing, seat: FinishedSeat, table: Iterable[tuple[FinishedSeat, Standing]]) -> Standing:
    skill, hands, beaten = before
    rivals = [(other, theirs) for other, theirs in table if other.side != seat.side]
    after = rate(skill, seat.place, [(other.side, other.place, theirs.skill) for other, theirs in rivals])
    after = Skill(round(after.mu, 3), round(after.sigma, 3))  # as it will be stored
    if not seat.played:  # a surer rating would be a higher score, which quitting must not earn
        return before._replace(skill=Skill(min(skill.mu, after.mu), skill.sigma))
    if len(beaten) < RANK_RIVALS[-1]:
        beaten |= {
            other.player_id
            for other, theirs in rivals
            if other.player_id and other.played and other.place > seat.place and theirs.hands >= RIVAL_HANDS
        }
    ceiling = _ceiling(len(beaten) if any(other.player_id and other.played for other, _ in rivals) else 0)
    return Standing(skill if after.score > max(skill.score, ceiling) else after, hands + 1, beaten)


def _ceiling(people_beaten: int) -> float:
    """Wins over bots, or over the same few people, carry a player only so far."""
    rank = bisect_right(RANK_RIVALS, people_beaten)
    return RANK_SCORES[rank] - 1 if rank < len(RANK_SCORES) else inf


def _promote(
    settings: Settings, connection: Connection, player_id: str, hand: FinishedHand, rank: int
) -> None:
    """A rank that was lost and is won back in the same season is not new."""
    last_ms, day = _promotions(connection, player_id, hand.game).get(rank), settings.calendar.day
    if last_ms is None or season_of(day(last_ms)) != season_of(day(hand.ended_ms)):
        _PUT_PROGRESS.write(connection, [(player_id, _promotion(hand.game, rank), hand.ended_ms)])


def _promotions(connection: Connection, player_id: str, game: str) -> dict[int, int]:
    """When each rank was last reached."""
    names = {_promotion(game, rank): rank for rank in range(len(RANK_SCORES))}
    return {
        names[name]: at_ms for name, at_ms in _PROGRESS.rows(connection, player=player_id, names=list(names))
    }


def _promotion(game: str, rank: int) -> str:
    return f"rank:{game}:{rank}"


def _stored(connection: Connection, player_ids: Collection[str]) -> defaultdict[tuple[str, str], Seasons]:
    """By player and game."""
    kept: defaultdict[tuple[str, str], Seasons] = defaultdict(dict)
    for row in _RATINGS.rows(connection, players=list(player_ids)):
        kept[row[0], row[1]][row[2]] = row[3:]
    return kept


def _standing(seasons: Seasons, season: str) -> Standing:
    """A new season starts halfway back to a newcomer's."""
    if season in seasons:
        mu, sigma, hands, beaten = seasons[season]
        return Standing(Skill(mu / 1000, sigma / 1000), hands, frozenset(beaten.split()))
    if not (earlier := [one for one in seasons if one < season]):
        return Standing()
    mu, sigma, *_ = seasons[max(earlier)]
    return Standing(Skill(fmean([mu / 1000, _MODEL.mu]), max(sigma / 1000, _NEW_SEASON_SIGMA)))
