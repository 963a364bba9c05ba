"""What the host has imposed on a player."""

from collections import defaultdict
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, Select, bindparam, or_, select

from kinghall.config.schedule import HOUR_MS
from kinghall.players import mail, verdicts
from kinghall.store.schema import players
from kinghall.store.schema.conduct import sanctions
from kinghall.store.statement import Statement, among
from kinghall.world import DeniedError

Kind: TypeAlias = Literal["warn", "mute", "separate", "ban"]


class Sanction(Struct, frozen=True, kw_only=True):
    id: str
    kind: Kind
    player_id: str
    other_id: str | None  # in a separation
    reason: str
    at_ms: int
    until_ms: int | None  # None is for good
    undone_ms: int | None = None

    @property
    def player_ids(self) -> tuple[str, ...]:
        return (self.player_id,) if self.other_id is None else (self.player_id, self.other_id)


class Restraints(Struct, frozen=True):
    muted: bool = False
    banned: bool = False
    separated_from: frozenset[str] = frozenset()


def in_force(connection: Connection, player_id: str, now_ms: int) -> Restraints:
    return of_each(connection, [player_id], now_ms)[player_id]


def of_each(connection: Connection, player_ids: list[str], now_ms: int) -> dict[str, Restraints]:
    named: defaultdict[str, list[tuple[Kind, str, str]]] = defaultdict(list)
    for row in _IN_FORCE.rows(connection, players=player_ids, now_ms=now_ms):
        for one in row[1:]:
            named[one].append(row)
    return {one: _restraints(one, named[one]) for one in player_ids}


def _restraints(player_id: str, rows: list[tuple[Kind, str, str]]) -> Restraints:
    own = {kind for kind, whose, _ in rows if whose == player_id}
    others = {one for kind, *pair in rows if kind == "separate" for one in pair} - {player_id}
    return Restraints("mute" in own, "ban" in own, frozenset(others))


def banned(now_ms: int) -> Select[Any]:
    """A subquery of their ids."""
    return select(sanctions.c.player_id).where(sanctions.c.kind == "ban", _holds(now_ms))


def standing(connection: Connection, now_ms: int, limit: int) -> list[Sanction]:
    """Everyone's mutes, separations and bans, newest first."""
    return _read(connection, _NEWEST_FIRST.where(sanctions.c.kind != "warn", _holds(now_ms)).limit(limit))


def past(connection: Connection, player_id: str) -> list[Sanction]:
    theirs = or_(sanctions.c.player_id == player_id, sanctions.c.other_id == player_id)
    return _read(connection, _NEWEST_FIRST.where(theirs))


def impose(connection: Connection, sanction: Sanction) -> None:
    """Refuses a second of a kind that is in force, which would outlive the undoing of the first."""
    if len(_present(connection, sanction)) < len(sanction.player_ids):
        raise DeniedError("no_such_player")
    now = in_force(connection, sanction.player_id, sanction.at_ms)
    held = {"mute": now.muted, "ban": now.banned, "separate": sanction.other_id in now.separated_from}
    if held.get(sanction.kind):
        raise DeniedError("in_force_already")
    connection.execute(sanctions.insert(), asdict(sanction))
    hours = None if sanction.until_ms is None else (sanction.until_ms - sanction.at_ms) // HOUR_MS
    letter = verdicts.imposed(sanction.kind, sanction.reason, hours)
    for player_id in sanction.player_ids:
        mail.send(connection, player_id, f"sanction-{sanction.id}", letter, sanction.at_ms)


def undo(connection: Connection, sanction_id: str, reason: str, now_ms: int) -> None:
    [sanction] = _read(connection, select(sanctions).filter_by(id=sanction_id))
    connection.execute(sanctions.update().filter_by(id=sanction_id).values(undone_ms=now_ms))
    for player_id in _present(connection, sanction):
        mail.send(
            connection, player_id, f"undone-{sanction_id}", verdicts.undone(sanction.kind, reason), now_ms
        )


_NEWEST_FIRST = select(sanctions).order_by(sanctions.c.at_ms.desc(), sanctions.c.id)


def _holds(now_ms: int | ColumnElement[int]) -> ColumnElement[bool]:
    return sanctions.c.undone_ms.is_(None) & (
        sanctions.c.until_ms.is_(None) | (sanctions.c.until_ms > now_ms)
    )


_IN_FORCE = Statement(
    select(sanctions.c.kind, sanctions.c.player_id, sanctions.c.other_id).where(
        among(sanctions.c.player_id, "players") | among(sanctions.c.other_id, "players"),
        _holds(bindparam("now_ms")),
    )
)


def _present(connection: Connection, sanction: Sanction) -> list[str]:
    query = select(players.c.id).filter_by(deleted_ms=None).where(players.c.id.in_(sanction.player_ids))
    return list(connection.scalars(query))


def _read(connection: Connection, query: Select[Any]) -> list[Sanction]:
    return [Sanction(**row) for row in connection.execute(query).mappings()]


def require_voice(connection: Connection, player_id: str, now_ms: int) -> None:
    """For whatever puts a player's own words before others."""
    restraints = in_force(connection, player_id, now_ms)
    if restraints.banned or restraints.muted:
        raise DeniedError("banned" if restraints.banned else "muted")
