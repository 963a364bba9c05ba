"""A club's beginning, the way into it, and its end."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from kinghall.clubs import membership
from kinghall.clubs.membership import APPLICANTS, MEMBERS
from kinghall.players import names
from kinghall.store.database import insert_new
from kinghall.store.schema import clubs as schema
from kinghall.store.schema import matches
from kinghall.store.schema.clubs import club_members, clubs
from kinghall.world import DeniedError

NUMBER_DIGITS = 7  # one more than a room's
LONGEST_NAME = 12
MOST_OWNED = 3


def name_of(typed: str) -> str:
    if (name := names.plain_text(typed, LONGEST_NAME)) is None:
        raise DeniedError("bad_club_name", longest=LONGEST_NAME)
    return name


def found(
    connection: Connection,
    club_id: str,
    founder: str,
    name: str,
    numbers: Sequence[str],
    now_ms: int,
    *,
    needs_approval: bool,
) -> str:
    """Takes the first free one of the numbers, and returns it. Once for each id."""
    if known := connection.scalar(select(clubs.c.number).filter_by(id=club_id)):
        return str(known)
    if membership.count(connection, ("owner",), player_id=founder) >= MOST_OWNED:
        raise DeniedError("owns_too_many", most=MOST_OWNED)
    row = {"name": name_of(name), "notice": "", "needs_approval": int(needs_approval), "presets": "[]"}
    for number in numbers:
        if insert_new(connection, clubs, id=club_id, number=number, founded_ms=now_ms, **row):
            membership.admit(connection, club_id, founder, "owner", now_ms)
            return number
    raise DeniedError("try_again")


def find(connection: Connection, number: str) -> str | None:
    club_id: str | None = connection.scalar(select(clubs.c.id).filter_by(number=number))
    return club_id


def numbered(connection: Connection, number: str) -> str:
    if (club_id := find(connection, number)) is None:
        raise DeniedError("no_such_club")
    return club_id


def join(connection: Connection, number: str, player_id: str, now_ms: int) -> str:
    club_id = numbered(connection, number)
    role = membership.role_of(connection, club_id, player_id)
    if role == "removed":
        membership.admit(connection, club_id, player_id, "reapplying", now_ms)
    elif role not in (*MEMBERS, "reapplying"):
        must_wait = connection.scalar(select(clubs.c.needs_approval).filter_by(id=club_id))
        membership.admit(connection, club_id, player_id, "applicant" if must_wait else "member", now_ms)
    return club_id


def leave(connection: Connection, club_id: str, player_id: str) -> None:
    """Also withdraws an application. The last to leave closes the club."""
    role = membership.role_of(connection, club_id, player_id)
    if role == "owner" and membership.count(connection, MEMBERS, club_id=club_id) > 1:
        raise DeniedError("hand_on_first")
    if role == "owner":
        dissolve(connection, club_id)
    elif role in MEMBERS + APPLICANTS:
        membership.assign(connection, club_id, player_id, "removed" if role == "reapplying" else None)


def dissolve(connection: Connection, club_id: str) -> None:
    """Its open rooms play on as ordinary ones. Each player keeps their own hands."""
    its_competitions = select(schema.competitions.c.id).filter_by(club_id=club_id)
    for table in (schema.competitors, schema.competition_log):
        connection.execute(table.delete().where(table.c.competition_id.in_(its_competitions)))
    kept = schema.club_hands, schema.club_sheets, schema.club_scores, schema.club_rivalries
    for table in (schema.competitions, *kept, club_members):
        connection.execute(table.delete().filter_by(club_id=club_id))
    connection.execute(matches.update().filter_by(club_id=club_id).values(club_id=None))
    connection.execute(clubs.delete().filter_by(id=club_id))


def forget(connection: Connection, player_id: str) -> None:
    """Before a player is deleted. Their clubs pass to the longest-standing admin, or else member."""
    theirs = connection.execute(select(club_members).filter_by(player_id=player_id)).all()
    for club_id in (row.club_id for row in theirs if row.role == "owner"):
        heirs = [one for role in MEMBERS[1:] for one in membership.holders(connection, club_id, (role,))]
        if heirs:
            membership.assign(connection, club_id, heirs[0], "owner")
        else:
            dissolve(connection, club_id)
    rivalries = schema.club_rivalries
    for row in connection.execute(select(rivalries).filter_by(player_id=player_id)).all():
        mirrored = {"club_id": row.club_id, "player_id": row.rival_id, "rival_id": player_id}
        connection.execute(rivalries.delete().filter_by(**mirrored))
