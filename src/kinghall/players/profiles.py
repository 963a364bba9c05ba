"""What any player may see of another: their record and rating in each game."""

from datetime import date

from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.games.registry import GAMES
from kinghall.players import friends, ranks, tallies
from kinghall.players.friends import Bond
from kinghall.store.schema import players, rating_days
from kinghall.world import DeniedError

DAYS_PLOTTED = 90


class GameRecord(Struct, frozen=True):
    game: str
    tallies: dict[str, int]
    score: int
    rank: int
    people_beaten: int  # this season, counted as far as the top rank needs
    plot: tuple[tuple[str, int], ...]  # the score at the end of each day played, oldest first


class PlayerProfile(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    avatar: int
    bond: Bond | None  # None for the player's own
    season: str
    rank_scores: tuple[int, ...]
    rank_rivals: tuple[int, ...]
    bots_carry_to: int
    games: tuple[GameRecord, ...]


def profile(connection: Connection, player_id: str, viewer: str, today: date) -> PlayerProfile:
    row = connection.execute(select(players).filter_by(id=player_id, deleted_ms=None)).first()
    if row is None:
        raise DeniedError("no_such_player")
    season, counted = ranks.season_of(today), tallies.of(connection, player_id)

    def record(game: str) -> GameRecord:
        skill, _, beaten = ranks.standing(connection, player_id, game, season)
        days = select(rating_days.c.day, rating_days.c.score).filter_by(player_id=player_id, game=game)
        plot = connection.execute(days.order_by(rating_days.c.day.desc()).limit(DAYS_PLOTTED)).all()
        return GameRecord(
            game,
            counted.get(game, {}),
            skill.score,
            ranks.rank_of(skill.score),
            len(beaten),
            tuple((day, at) for day, at in plot[::-1]),
        )

    return PlayerProfile(
        id=player_id,
        name=row.name,
        avatar=row.avatar,
        bond=None if viewer == player_id else friends.bonds(connection, viewer).get(player_id, "none"),
        season=season,
        rank_scores=ranks.RANK_SCORES,
        rank_rivals=ranks.RANK_RIVALS,
        bots_carry_to=ranks.BOTS_CARRY_TO,
        games=tuple(map(record, GAMES)),
    )
