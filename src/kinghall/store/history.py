"""Finished hands."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Row, select

from kinghall.store.schema import hand_seats, hands

Ending: TypeAlias = Literal["played", "void", "aborted"]


class FinishedSeat(Struct, frozen=True, kw_only=True):
    player_id: str | None
    bot_name: str | None
    net: int
    side: int
    place: int
    counters: dict[str, int]


class FinishedHand(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    arena: str
    ending: Ending
    fee: int  # what each person paid
    ended_ms: int
    record: str  # JSON; it holds no names, so deleting a player need not touch it
    seats: tuple[FinishedSeat, ...]
    match: str | None = None  # its kind, for a hand played for points
    opens_ms: int | None = None  # its replay is shut until then


_HANDS = select(hands, *(hand_seats.c[name] for name in FinishedSeat.__struct_fields__)).join(hand_seats)


def save(connection: Connection, hand: FinishedHand) -> None:
    connection.execute(hands.insert(), {column.name: getattr(hand, column.name) for column in hands.c})
    rows = [
        msgspec.structs.asdict(seat)
        | {"hand_id": hand.id, "seat": number, "ended_ms": hand.ended_ms}
        | {"counters": msgspec.json.encode(seat.counters).decode()}
        for number, seat in enumerate(hand.seats)
    ]
    connection.execute(hand_seats.insert(), rows)


def load(connection: Connection, hand_id: str) -> FinishedHand:
    return _hand(list(connection.execute(_HANDS.where(hands.c.id == hand_id).order_by(hand_seats.c.seat))))


def every_hand(connection: Connection) -> Iterator[FinishedHand]:
    """Oldest first, without holding them all in memory."""
    query = _HANDS.order_by(hands.c.ended_ms, hands.c.id, hand_seats.c.seat).execution_options(yield_per=999)
    for _, rows in groupby(connection.execute(query), key=lambda row: row.id):
        yield _hand(list(rows))


def _hand(rows: list[Row[*tuple[Any, ...]]]) -> FinishedHand:
    fields = [{str(name): value for name, value in row._asdict().items()} for row in rows]
    seats = [seat | {"counters": msgspec.json.decode(seat["counters"])} for seat in fields]
    return msgspec.convert(fields[0] | {"seats": seats}, FinishedHand)
