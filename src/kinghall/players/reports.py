"""举报: a player asks the host to look at a finished hand. A report does nothing to anyone."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from sqlalchemy import Connection, func, select

from kinghall.players import names, sanctions
from kinghall.store.schema import hand_seats, hands, players
from kinghall.store.schema.conduct import accused, reports
from kinghall.world import DeniedError

DAILY_CAP = 10
LONGEST_TEXT = 100

Ground: TypeAlias = Literal["collusion", "throwing", "program", "abuse", "stalling", "other"]


class Complaint(Struct, frozen=True, forbid_unknown_fields=True):
    seats: Annotated[frozenset[int], Meta(min_length=1)]
    ground: Ground
    text: str = ""


class TableMate(Struct, frozen=True):
    seat: int
    name: str
    avatar: int


class ReportForm(Struct, frozen=True):
    mates: tuple[TableMate, ...]
    longest: int


class Report(Struct, frozen=True, kw_only=True):
    id: str
    hand_id: str
    reporter_id: str
    player_ids: tuple[str, ...]
    ground: Ground
    text: str
    at_ms: int


def form(connection: Connection, player_id: str, hand_id: str, day_start_ms: int, now_ms: int) -> ReportForm:
    """Raises `DeniedError` if the player may not report this hand now."""
    mates = _mates(connection, player_id, hand_id)
    if sanctions.in_force(connection, player_id, now_ms).banned:
        raise DeniedError("banned")
    theirs = select(func.count()).select_from(reports).filter_by(player_id=player_id)
    if connection.scalar(theirs.filter_by(hand_id=hand_id)):
        raise DeniedError("reported_already")
    if (
        connection.scalar(theirs.where(reports.c.at_ms.between(day_start_ms, now_ms + 60_000))) or 0
    ) >= DAILY_CAP:
        raise DeniedError("too_many_reports", cap=DAILY_CAP)
    return ReportForm(tuple(mates.values()), LONGEST_TEXT)


def file(
    connection: Connection,
    report_id: str,
    player_id: str,
    hand_id: str,
    complaint: Complaint,
    day_start_ms: int,
    now_ms: int,
) -> None:
    if connection.scalar(select(reports.c.id).filter_by(id=report_id)):
        return
    form(connection, player_id, hand_id, day_start_ms, now_ms)
    by_seat = {mate.seat: one for one, mate in _mates(connection, player_id, hand_id).items()}
    if not complaint.seats <= by_seat.keys():
        raise DeniedError("no_such_player")
    text = names.plain_text(complaint.text, LONGEST_TEXT) if complaint.text.strip() else ""
    if text is None:
        raise DeniedError("bad_text", longest=LONGEST_TEXT)
    row = {"player_id": player_id, "hand_id": hand_id, "ground": complaint.ground, "text": text}
    connection.execute(reports.insert().values(id=report_id, at_ms=now_ms, **row))
    connection.execute(
        accused.insert(), [{"report_id": report_id, "player_id": by_seat[seat]} for seat in complaint.seats]
    )


def waiting(connection: Connection, limit: int, about: str | None = None) -> list[Report]:
    """The open reports, oldest first."""
    query = select(reports).filter_by(closed_ms=None).order_by(reports.c.at_ms, reports.c.id)
    if about is not None:
        query = query.where(reports.c.id.in_(select(accused.c.report_id).filter_by(player_id=about)))
    return [
        Report(
            id=row.id,
            hand_id=row.hand_id,
            reporter_id=row.player_id,
            player_ids=accused_in(connection, row.id),
            ground=row.ground,
            text=row.text,
            at_ms=row.at_ms,
        )
        for row in connection.execute(query.limit(limit)).all()
    ]


def accused_in(connection: Connection, report_id: str) -> tuple[str, ...]:
    query = select(accused.c.player_id).filter_by(report_id=report_id).order_by(accused.c.player_id)
    return tuple(connection.scalars(query))


def close(connection: Connection, report_id: str, now_ms: int) -> bool:
    """False if no such report is open."""
    closing = reports.update().filter_by(id=report_id, closed_ms=None).values(closed_ms=now_ms)
    return connection.execute(closing).rowcount > 0


def reopen(connection: Connection, report_id: str) -> None:
    connection.execute(reports.update().filter_by(id=report_id).values(closed_ms=None))


def _mates(connection: Connection, player_id: str, hand_id: str) -> dict[str, TableMate]:
    """The other people in a finished hand of this player's."""
    query = (
        select(hand_seats.c.seat, players)
        .select_from(hand_seats.join(players).join(hands))
        .where(hands.c.id == hand_id, hands.c.ending != "aborted", players.c.deleted_ms.is_(None))
        .order_by(hand_seats.c.seat)
    )
    people = {row.id: TableMate(row.seat, row.name, row.avatar) for row in connection.execute(query)}
    if people.pop(player_id, None) is None:
        raise DeniedError("no_such_hand")
    if not people:
        raise DeniedError("nobody_to_report")
    return people
