"""What the console's pages show. Each screen brings the people whom it names."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from sqlalchemy import Connection, func, select

from kinghall.anticheat import flags
from kinghall.anticheat.flags import Flag
from kinghall.players import reports, sanctions
from kinghall.players.reports import Report
from kinghall.players.sanctions import Sanction
from kinghall.store import host_log
from kinghall.store.host_log import LogLine
from kinghall.store.schema import conduct, players
from kinghall.world import DeniedError

CASES_SHOWN = 50  # of reports, and of flags
SANCTIONS_SHOWN = 200


class Person(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    avatar: int
    created_ms: int
    deleted: bool
    muted: bool
    banned: bool
    reporters: int  # the different people who have ever reported them
    sanctioned: int  # how often, leaving out what was undone


class QueueScreen(Struct, frozen=True):
    reports: list[Report]
    flags: list[Flag]
    more: bool
    people: dict[str, Person]


class SanctionsScreen(Struct, frozen=True):
    sanctions: list[Sanction]
    more: bool
    now_ms: int
    people: dict[str, Person]


class PlayerScreen(Struct, frozen=True):
    queue: QueueScreen
    past: SanctionsScreen


class LogScreen(Struct, frozen=True):
    lines: list[LogLine]
    more: bool
    people: dict[str, Person]


def queue(connection: Connection, now_ms: int, about: str | None = None) -> QueueScreen:
    reported = reports.waiting(connection, CASES_SHOWN + 1, about)
    flagged = (
        flags.of_players(connection, [about]) if about else flags.open_flags(connection, CASES_SHOWN + 1)
    )
    more = max(len(reported), len(flagged)) > CASES_SHOWN
    reported, flagged = reported[:CASES_SHOWN], flagged[:CASES_SHOWN]
    named = [
        *((report.reporter_id, *report.player_ids) for report in reported),
        *(flag.player_ids for flag in flagged),
    ]
    return QueueScreen(reported, flagged, more, _people(connection, named, now_ms))


def in_force(connection: Connection, now_ms: int) -> SanctionsScreen:
    return _listed(connection, sanctions.standing(connection, now_ms, SANCTIONS_SHOWN + 1), now_ms)


def player(connection: Connection, now_ms: int, player_id: str) -> PlayerScreen:
    past = _listed(connection, sanctions.past(connection, player_id), now_ms, player_id)
    if player_id not in past.people:
        raise DeniedError("no_such_player")
    return PlayerScreen(queue(connection, now_ms, player_id), past)


def log(connection: Connection, now_ms: int, before: int | None) -> LogScreen:
    lines, more = host_log.page(connection, before)
    return LogScreen(lines, more, _people(connection, (line.change.player_ids for line in lines), now_ms))


def _listed(connection: Connection, found: list[Sanction], now_ms: int, *also: str) -> SanctionsScreen:
    shown = found[:SANCTIONS_SHOWN]
    people = _people(connection, [also, *(one.player_ids for one in shown)], now_ms)
    return SanctionsScreen(shown, len(found) > len(shown), now_ms, people)


def _people(connection: Connection, groups: Iterable[Iterable[str]], now_ms: int) -> dict[str, Person]:
    ids, people = {one for group in groups for one in group}, {}
    reporters, sanctioned = _count_reporters(connection, ids), _count_sanctions(connection, ids)
    for row in connection.execute(select(players).where(players.c.id.in_(ids))).all():
        restraints = sanctions.in_force(connection, row.id, now_ms)
        people[row.id] = Person(
            id=row.id,
            name=row.name,
            avatar=row.avatar,
            created_ms=row.created_ms,
            deleted=row.deleted_ms is not None,
            muted=restraints.muted,
            banned=restraints.banned,
            reporters=reporters[row.id],
            sanctioned=sanctioned[row.id],
        )
    return people


def _count_reporters(connection: Connection, ids: set[str]) -> Counter[str]:
    about, by = conduct.accused.c.player_id, conduct.reports.c.player_id
    query = select(about, func.count(by.distinct())).join(conduct.reports).where(about.in_(ids))
    return Counter(dict(connection.execute(query.group_by(about)).all()))


def _count_sanctions(connection: Connection, ids: set[str]) -> Counter[str]:
    """A separation counts for both."""
    counts: Counter[str] = Counter()
    for whom in (conduct.sanctions.c.player_id, conduct.sanctions.c.other_id):
        query = select(whom, func.count()).filter_by(undone_ms=None).where(whom.in_(ids)).group_by(whom)
        counts.update(dict(connection.execute(query).all()))
    return counts
