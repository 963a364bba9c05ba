"""What a club's owner and admins can do to it. Sending an order twice changes nothing more."""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from sqlalchemy import Connection, select

from kinghall.clubs import founding, membership
from kinghall.clubs.membership import ADMINS, APPLICANTS, MEMBERS, Role
from kinghall.players import names
from kinghall.protocol import room_terms
from kinghall.protocol.match_requests import OpenRoom
from kinghall.protocol.requests import Name
from kinghall.store.schema.clubs import clubs
from kinghall.world import DeniedError

LONGEST_NOTICE = 200
MOST_PRESETS = 12


class Preset(Struct, frozen=True, forbid_unknown_fields=True):
    """A saved table."""

    name: Annotated[str, Meta(max_length=200)]
    room: OpenRoom


class _Order(Struct, frozen=True, tag_field="t", tag=True, forbid_unknown_fields=True):
    pass


class Describe(_Order, frozen=True):
    name: Annotated[str, Meta(max_length=200)]
    notice: Annotated[str, Meta(max_length=2_000)]
    needs_approval: bool


class SavePreset(_Order, frozen=True):
    """In place of any with the same name."""

    preset: Preset


class DropPreset(_Order, frozen=True):
    name: Annotated[str, Meta(max_length=200)]


class Answer(_Order, frozen=True):
    player_id: Name
    admits: bool


class Expel(_Order, frozen=True):
    player_id: Name


class Appoint(_Order, frozen=True):
    player_id: Name
    is_admin: bool


class HandOn(_Order, frozen=True):
    player_id: Name


class Dissolve(_Order, frozen=True):
    pass


ClubOrder: TypeAlias = Describe | SavePreset | DropPreset | Answer | Expel | Appoint | HandOn | Dissolve


def carry_out(connection: Connection, club_id: str, me: str, order: ClubOrder, now_ms: int) -> None:
    if isinstance(order, Dissolve) and not connection.scalar(select(clubs.c.id).filter_by(id=club_id)):
        return
    mine = membership.require(connection, club_id, me, ADMINS)
    match order:
        case Describe():
            _describe(connection, club_id, order)
        case SavePreset(preset):
            name, room = founding.name_of(preset.name), room_terms.checked(preset.room)
            kept = {one.name: one for one in presets(connection, club_id)}
            _keep(connection, club_id, [*(kept | {name: Preset(name, replace(room, club=None))}).values()])
        case DropPreset(name):
            _keep(connection, club_id, [one for one in presets(connection, club_id) if one.name != name])
        case Dissolve():
            _require_owner(mine)
            founding.dissolve(connection, club_id)
        case _:
            _change_role(connection, club_id, me, order, now_ms)


def presets(connection: Connection, club_id: str) -> list[Preset]:
    kept = connection.execute(select(clubs.c.presets).filter_by(id=club_id)).scalar_one()
    return msgspec.json.decode(kept, type=list[Preset])


def _keep(connection: Connection, club_id: str, kept: list[Preset]) -> None:
    if len(kept) > MOST_PRESETS:
        raise DeniedError("too_many_presets", most=MOST_PRESETS)
    encoded = msgspec.json.encode(kept).decode()
    connection.execute(clubs.update().filter_by(id=club_id).values(presets=encoded))


def _describe(connection: Connection, club_id: str, order: Describe) -> None:
    notice = names.plain_lines(order.notice, LONGEST_NOTICE) if order.notice.strip() else ""
    if notice is None:
        raise DeniedError("bad_notice", longest=LONGEST_NOTICE)
    row = {
        "name": founding.name_of(order.name),
        "notice": notice,
        "needs_approval": int(order.needs_approval),
    }
    connection.execute(clubs.update().filter_by(id=club_id).values(row))


def _change_role(
    connection: Connection, club_id: str, me: str, order: Answer | Expel | Appoint | HandOn, now_ms: int
) -> None:
    other = order.player_id
    mine, theirs = (membership.role_of(connection, club_id, one) for one in (me, other))
    match order:
        case Answer(admits=True) if theirs in APPLICANTS:
            membership.admit(connection, club_id, other, "member", now_ms)
        case Answer() if theirs in APPLICANTS:
            membership.assign(connection, club_id, other, "removed" if theirs == "reapplying" else None)
        case Answer() | Expel() if isinstance(order, Answer) or theirs not in MEMBERS:
            pass  # another admin was quicker
        case HandOn() if theirs == "owner":
            pass
        case _ if theirs not in MEMBERS or theirs == "owner":
            raise DeniedError("no_such_player")
        case Expel() if theirs == "member" or mine == "owner":
            membership.assign(connection, club_id, other, "removed")
        case Appoint(is_admin=is_admin) if mine == "owner":
            membership.assign(connection, club_id, other, "admin" if is_admin else "member")
        case _:
            _require_owner(mine)
            membership.assign(connection, club_id, me, "admin")
            membership.assign(connection, club_id, other, "owner")


def _require_owner(role: Role | None) -> None:
    if role != "owner":
        raise DeniedError("not_club_owner")
