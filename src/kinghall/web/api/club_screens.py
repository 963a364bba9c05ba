"""What a player is shown of their clubs."""

from collections.abc import Callable

from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.clubs import founding, membership, orders
from kinghall.clubs.membership import ADMINS, APPLICANTS, MEMBERS, Role
from kinghall.clubs.orders import Preset
from kinghall.competitions import keeping
from kinghall.matches import room_seats
from kinghall.matches import state as states
from kinghall.players import guests
from kinghall.players.persona import Persona
from kinghall.protocol.match_notices import Phase
from kinghall.store.schema import players
from kinghall.store.schema.clubs import club_members, clubs
from kinghall.web.api.competition_screens import Poster, poster


class ClubSign(Struct, frozen=True):
    """All that someone who has only its number may know."""

    number: str
    name: str
    members: int
    needs_approval: bool
    role: Role | None
    applicants: int  # for an admin


class MyClubs(Struct, frozen=True):
    clubs: list[ClubSign]


class ClubMember(Struct):
    id: str
    name: str
    avatar: int
    role: Role
    online: bool = False


class ClubMembers(Struct, frozen=True):
    members: list[ClubMember]  # and for an admin, applicants


class Chair(Struct, frozen=True):
    name: str
    avatar: int
    bot: bool


class OpenTable(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    phase: Phase
    seats: int
    chairs: list[Chair]
    has_seat: bool  # a free one, or one that a stand-in could take
    watchable: bool
    played: int
    hands: int


class ClubPage(Struct, frozen=True, kw_only=True):
    id: str
    sign: ClubSign
    notice: str
    today: str
    presets: list[Preset]
    tables: list[OpenTable]
    competitions: list[Poster]
    here: list[ClubMember]


def sign(connection: Connection, club_id: str, me: str) -> ClubSign:
    row = connection.execute(select(clubs).filter_by(id=club_id)).one()
    role = membership.role_of(connection, club_id, me)
    waiting = membership.count(connection, APPLICANTS, club_id=club_id) if role in ADMINS else 0
    members = membership.count(connection, MEMBERS, club_id=club_id)
    return ClubSign(row.number, row.name, members, bool(row.needs_approval), role, waiting)


def numbered_sign(connection: Connection, number: str, me: str) -> ClubSign:
    return sign(connection, founding.numbered(connection, number), me)


def my_clubs(connection: Connection, me: str) -> MyClubs:
    query = select(club_members.c.club_id).filter_by(player_id=me).where(club_members.c.role != "removed")
    return MyClubs(
        [
            sign(connection, one, me)
            for one in connection.scalars(query.order_by(club_members.c.since_ms)).all()
        ]
    )


def members(connection: Connection, club_id: str, roles: tuple[Role, ...]) -> list[ClubMember]:
    query = select(players.c.id, players.c.name, players.c.avatar, club_members.c.role).join(club_members)
    query = query.where(club_members.c.club_id == club_id, club_members.c.role.in_(roles))
    return [
        ClubMember(*row) for row in connection.execute(query.order_by(club_members.c.since_ms, players.c.id))
    ]


def mark_online(people: list[ClubMember], is_online: Callable[[str], bool]) -> None:
    for one in people:
        one.online = one.role in MEMBERS and is_online(one.id)


def page(connection: Connection, club_id: str, me: str, today: str) -> ClubPage:
    """`here` has every member, for the caller to sift."""
    rooms = [one for one in states.of_club(connection, club_id) if one.phase != "over"]
    return ClubPage(
        id=club_id,
        sign=sign(connection, club_id, me),
        notice=connection.execute(select(clubs.c.notice).filter_by(id=club_id)).scalar_one(),
        today=today,
        presets=orders.presets(connection, club_id),
        tables=sorted((_open_table(connection, one) for one in rooms), key=lambda one: not one.has_seat),
        competitions=[poster(one, me) for one in keeping.of_club(connection, club_id)],
        here=members(connection, club_id, MEMBERS),
    )


def _open_table(connection: Connection, room: states.State) -> OpenTable:
    seated = [one.who for one in room_seats.seated(room) if not one.quit]
    personas = [one if isinstance(one, Persona) else guests.find(connection, one).persona for one in seated]
    return OpenTable(
        code=room.code,
        game=room.game,
        phase=room.phase,
        seats=room.seats,
        chairs=[Chair(one.name, one.avatar, one is who) for one, who in zip(personas, seated, strict=True)],
        has_seat=len(seated) < room.seats,
        watchable=room.watchable,
        played=len(room.sheet),
        hands=room.hands,
    )
