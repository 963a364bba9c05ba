"""Who is in a club, and in what role."""

from typing import Literal, TypeAlias

from sqlalchemy import Connection, func, select

from kinghall.store.database import put_row
from kinghall.store.schema.clubs import club_members
from kinghall.world import DeniedError

# Someone who was "removed" needs approval to come back, and "reapplying" remembers that.
Role: TypeAlias = Literal["owner", "admin", "member", "applicant", "reapplying", "removed"]

ADMINS: tuple[Role, ...] = ("owner", "admin")
MEMBERS: tuple[Role, ...] = (*ADMINS, "member")
APPLICANTS: tuple[Role, ...] = ("applicant", "reapplying")

MOST_MEMBERS = 1_000
MOST_APPLICANTS = 200
MOST_JOINED = 10  # by one player, counting applications


def role_of(connection: Connection, club_id: str, player_id: str) -> Role | None:
    role: Role | None = connection.scalar(
        select(club_members.c.role).filter_by(club_id=club_id, player_id=player_id)
    )
    return role


def require(connection: Connection, club_id: str, player_id: str, roles: tuple[Role, ...] = MEMBERS) -> Role:
    """To anyone but its members a club does not exist."""
    role = role_of(connection, club_id, player_id)
    if role is None or role not in roles:
        raise DeniedError("not_admin" if role in MEMBERS else "no_such_club")
    return role


def holders(connection: Connection, club_id: str, roles: tuple[Role, ...] = MEMBERS) -> list[str]:
    """The longest-standing first."""
    query = select(club_members.c.player_id).filter_by(club_id=club_id).where(club_members.c.role.in_(roles))
    return list(connection.scalars(query.order_by(club_members.c.since_ms, club_members.c.player_id)))


def count(connection: Connection, roles: tuple[Role, ...], **whose: str) -> int:
    query = select(func.count()).select_from(club_members).filter_by(**whose)
    return connection.scalar(query.where(club_members.c.role.in_(roles))) or 0


def admit(connection: Connection, club_id: str, player_id: str, role: Role, now_ms: int) -> None:
    put_row(connection, club_members, club_id=club_id, player_id=player_id, role=role, since_ms=now_ms)
    if count(connection, MEMBERS + APPLICANTS, player_id=player_id) > MOST_JOINED:
        raise DeniedError("too_many_clubs", most=MOST_JOINED)
    peers, most = (MEMBERS, MOST_MEMBERS) if role in MEMBERS else (APPLICANTS, MOST_APPLICANTS)
    if count(connection, peers, club_id=club_id) > most:
        raise DeniedError("club_full")


def assign(connection: Connection, club_id: str, player_id: str, role: Role | None) -> None:
    theirs = {"club_id": club_id, "player_id": player_id}
    if role is None:
        connection.execute(club_members.delete().filter_by(**theirs))
    else:
        connection.execute(club_members.update().filter_by(**theirs).values(role=role))


def has_applicants_for(connection: Connection, player_id: str) -> bool:
    """Someone waits at the door of a club that this player runs."""
    own = club_members.alias()
    run = select(own.c.club_id).filter_by(player_id=player_id).where(own.c.role.in_(ADMINS))
    waiting = club_members.c.club_id.in_(run), club_members.c.role.in_(APPLICANTS)
    return connection.scalar(select(club_members.c.role).where(*waiting).limit(1)) is not None
