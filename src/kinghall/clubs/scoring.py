"""Enters a hand from one of a club's rooms on its sheet, and in the club's running totals."""

from datetime import date, timedelta
from itertools import permutations
from typing import Literal, TypeAlias, get_args

from msgspec import Struct
from sqlalchemy import Connection, Table, select

from kinghall.players import guests
from kinghall.store import history
from kinghall.store.database import insert, insert_new
from kinghall.store.history import FinishedSeat
from kinghall.store.schema.clubs import club_hands, club_rivalries, club_scores, club_sheets, clubs

Period: TypeAlias = Literal["day", "week", "month", "all"]


class Sitting(Struct, frozen=True):
    """One match in a room. All of it counts for the day on which it began."""

    id: str
    day: str
    started_ms: int


def period_key(period: Period, day: date) -> str:
    firsts = {"day": day, "week": day - timedelta(day.weekday()), "month": day.replace(day=1)}
    return f"{period} {firsts.get(period, '')}".strip()


def note_hand(connection: Connection, club_id: str, sitting: Sitting, hand_id: str, number: int) -> None:
    """A hand with only one person in it goes on the sheet, and in no standings."""
    if not connection.scalar(select(clubs.c.id).filter_by(id=club_id)):
        return
    hand = history.load(connection, hand_id)
    sheet = {"id": sitting.id, "day": sitting.day, "game": hand.game, "started_ms": sitting.started_ms}
    insert_new(connection, club_sheets, club_id=club_id, **sheet)
    insert_new(connection, club_hands, hand_id=hand_id, club_id=club_id, sheet_id=sitting.id, number=number)
    seats = [seat for seat in hand.seats if seat.player_id and guests.is_present(connection, seat.player_id)]
    if len(seats) < 2:
        return
    periods = [period_key(period, date.fromisoformat(sitting.day)) for period in get_args(Period)]
    scores = [{"period": period, "game": hand.game, **_score(seat)} for period in periods for seat in seats]
    _add(connection, club_scores, club_id, scores)
    _add(connection, club_rivalries, club_id, [_rivalry(*pair) for pair in permutations(seats, 2)])


def _score(seat: FinishedSeat) -> dict[str, object]:
    return {"player_id": seat.player_id, "points": seat.net, "hands": 1, "wins": int(seat.net > 0)}


def _rivalry(seat: FinishedSeat, other: FinishedSeat) -> dict[str, object]:
    together = seat.side == other.side
    return {
        "player_id": seat.player_id,
        "rival_id": other.player_id,
        "against": int(not together),
        "ahead": int(not together and seat.net > other.net),
        "behind": int(not together and seat.net < other.net),
        "together": int(together),
        "won_together": int(together and seat.net > 0),
    }


def _add(connection: Connection, table: Table, club_id: str, rows: list[dict[str, object]]) -> None:
    clause = insert(connection, table)
    sums = {
        column.name: column + clause.excluded[column.name] for column in table.c if not column.primary_key
    }
    adding = clause.on_conflict_do_update(index_elements=table.primary_key, set_=sums)
    connection.execute(adding, [{"club_id": club_id, **row} for row in rows])
