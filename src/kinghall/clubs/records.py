"""What a club has kept: standings, head-to-head records and sheets. No page reads all of its hands."""

from datetime import date

from msgspec import Struct
from sqlalchemy import Connection, func, select

from kinghall.clubs.membership import MEMBERS
from kinghall.clubs.scoring import Period, period_key
from kinghall.players.persona import named
from kinghall.store.schema import hand_seats, players
from kinghall.store.schema.clubs import club_hands, club_members, club_rivalries, club_scores, club_sheets
from kinghall.world import DeniedError

PAGE_SHEETS = 15


class ClubScore(Struct, frozen=True):
    place: int  # shared by those with equal points
    id: str
    name: str
    avatar: int
    points: int
    hands: int
    wins: int


class ClubStandings(Struct, frozen=True):
    period: str  # its kind and first day
    scores: list[ClubScore]


class Rivalry(Struct, frozen=True):
    id: str
    name: str
    avatar: int
    against: int  # hands on different sides
    ahead: int
    behind: int
    together: int
    won_together: int


class Column(Struct):
    """Someone who played on a sheet, for some or all of its hands."""

    name: str
    avatar: int
    bot: bool
    nets: list[int | None]


class ClubSheet(Struct, frozen=True):
    id: str
    day: str
    game: str
    started_ms: int
    hands: list[str]
    columns: list[Column]


class ClubSheets(Struct, frozen=True):
    sheets: list[ClubSheet]
    more: bool


def standings(
    connection: Connection, club_id: str, period: Period, day: date, game: str | None
) -> ClubStandings:
    """Of today's members. The points of someone who has left come back with them."""
    key, scores = period_key(period, day), club_scores.c
    sums = [func.sum(scores[name]).label(name) for name in ("points", "hands", "wins")]
    query = select(scores.player_id, *sums).filter_by(club_id=club_id, period=key)
    totals = (query.filter_by(game=game) if game else query).group_by(scores.player_id).subquery()
    rows = connection.execute(
        select(players.c.id, players.c.name, players.c.avatar, *totals.c["points", "hands", "wins"])
        .join(totals, totals.c.player_id == players.c.id)
        .join(club_members, (club_members.c.player_id == players.c.id) & (club_members.c.club_id == club_id))
        .where(club_members.c.role.in_(MEMBERS))
        .order_by(totals.c.points.desc(), totals.c.hands, players.c.id)
    )
    places: dict[int, int] = {}
    return ClubStandings(
        key,
        [
            ClubScore(places.setdefault(row.points, place), row.id, row.name, row.avatar, *map(int, row[3:]))
            for place, row in enumerate(rows, start=1)
        ],
    )


def rivalries(connection: Connection, club_id: str, player_id: str) -> list[Rivalry]:
    """Those met most often first."""
    counts = club_rivalries.c[Rivalry.__struct_fields__[3:]]
    query = (
        select(players.c.id, players.c.name, players.c.avatar, *counts)
        .join(club_rivalries, club_rivalries.c.rival_id == players.c.id)
        .where(club_rivalries.c.club_id == club_id, club_rivalries.c.player_id == player_id)
        .order_by((counts.against + counts.together).desc(), players.c.id)
    )
    return [Rivalry(*row) for row in connection.execute(query)]


def sheets(connection: Connection, club_id: str, before: str | None) -> ClubSheets:
    """The latest first."""
    query = select(club_sheets).filter_by(club_id=club_id).order_by(club_sheets.c.id.desc())
    query = query.where(club_sheets.c.id < before) if before else query
    rows = connection.execute(query.limit(PAGE_SHEETS + 1)).all()
    return ClubSheets(
        [
            ClubSheet(row.id, row.day, row.game, row.started_ms, *_lines(connection, club_id, row.id))
            for row in rows[:PAGE_SHEETS]
        ],
        more=len(rows) > PAGE_SHEETS,
    )


def club_of_hand(connection: Connection, hand_id: str) -> str:
    if (club_id := connection.scalar(select(club_hands.c.club_id).filter_by(hand_id=hand_id))) is None:
        raise DeniedError("no_such_club")
    return str(club_id)


def _lines(connection: Connection, club_id: str, sheet_id: str) -> tuple[list[str], list[Column]]:
    rows = connection.execute(
        select(*hand_seats.c["hand_id", "player_id", "bot_name", "net"], players.c.name, players.c.avatar)
        .join(club_hands, club_hands.c.hand_id == hand_seats.c.hand_id)
        .outerjoin(players, players.c.id == hand_seats.c.player_id)
        .where(club_hands.c.club_id == club_id, club_hands.c.sheet_id == sheet_id)
        .order_by(club_hands.c.number, hand_seats.c.seat)
    ).all()
    places = {hand_id: at for at, hand_id in enumerate(dict.fromkeys(row.hand_id for row in rows))}
    columns: dict[str, Column] = {}
    for row in rows:
        if (key := row.player_id or row.bot_name) not in columns:
            who = row if row.player_id else named(row.bot_name)
            columns[key] = Column(who.name, who.avatar, not row.player_id, [None] * len(places))
        columns[key].nets[places[row.hand_id]] = row.net
    return list(places), list(columns.values())
