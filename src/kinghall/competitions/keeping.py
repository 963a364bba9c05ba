"""Loads and saves a competition."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from sqlalchemy import Connection, select

from kinghall.competitions.competition import Competition
from kinghall.store.database import put_row
from kinghall.store.schema.clubs import competitions, competitors
from kinghall.world import DeniedError

LISTED = 20  # of those that are over


def find(connection: Connection, competition_id: str) -> Competition | None:
    body = connection.scalar(select(competitions.c.body).filter_by(id=competition_id))
    return None if body is None else msgspec.json.decode(body, type=Competition)


def load(connection: Connection, competition_id: str) -> Competition:
    if (found := find(connection, competition_id)) is None:
        raise DeniedError("no_such_competition")
    return found


def save(connection: Connection, competition: Competition) -> None:
    put_row(
        connection,
        competitions,
        id=competition.id,
        club_id=competition.club_id,
        made_ms=competition.made_ms,
        is_over=int(competition.is_over),
        clock_runs=int(competition.clock_runs),
        body=msgspec.json.encode(competition).decode(),
    )


@contextmanager
def changing(connection: Connection, competition_id: str) -> Iterator[Competition]:
    competition = load(connection, competition_id)
    before = competition.player_ids()
    yield competition
    save(connection, competition)
    after = competition.player_ids()
    for player_id in sorted(before - after):
        connection.execute(competitors.delete().filter_by(player_id=player_id, competition_id=competition_id))
    for player_id in sorted(after - before):
        connection.execute(competitors.insert().values(player_id=player_id, competition_id=competition_id))


def of_club(connection: Connection, club_id: str) -> list[Competition]:
    """All that are open, and then the latest that are over."""
    query = select(competitions.c.body).filter_by(club_id=club_id).order_by(competitions.c.made_ms.desc())
    parts = query.filter_by(is_over=0), query.filter_by(is_over=1).limit(LISTED)
    return [msgspec.json.decode(body, type=Competition) for one in parts for body in connection.scalars(one)]


def entered_by(connection: Connection, player_id: str) -> list[str]:
    """The latest first."""
    query = select(competitions.c.id).join(competitors).where(competitors.c.player_id == player_id)
    return list(connection.scalars(query.order_by(competitions.c.made_ms.desc())))
