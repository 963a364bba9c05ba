"""Finished hands."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, select

from kinghall.store.rows import Rows
from kinghall.store.schema import hand_seats, hands
from kinghall.store.statement import Statement

Ending: TypeAlias = Literal["played", "void", "aborted"]


class FinishedSeat(Struct, frozen=True, kw_only=True):
    player_id: str | None
    bot_name: str | None
    net: int
    side: int
    place: int
    played: bool = True  # false for a seat that gave up or walked out at once, or whose rivals did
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


_HAND_FIELDS = [str(column.name) for column in hands.c]
_SEAT_FIELDS = FinishedSeat.__struct_fields__
_HANDS = select(hands, *(hand_seats.c[name] for name in _SEAT_FIELDS)).join(hand_seats)
_LOAD = Statement(_HANDS.where(hands.c.id == bindparam("hand")).order_by(hand_seats.c.seat))
_SAVE_HANDS = Rows(hands)
_SAVE_SEATS = Rows(hand_seats, ("hand_id", "seat", "ended_ms", *_SEAT_FIELDS))
_hand_row = attrgetter(*_HAND_FIELDS)


def save(connection: Connection, finished: Sequence[FinishedHand]) -> None:
    _SAVE_HANDS.write(connection, [_hand_row(hand) for hand in finished])
    seats = [
        (hand.id, number, hand.ended_ms, *_seat_row(seat))
        for hand in finished
        for number, seat in enumerate(hand.seats)
    ]
    _SAVE_SEATS.write(connection, seats)


def load(connection: Connection, hand_id: str) -> FinishedHand:
    return _hand(_LOAD.rows(connection, hand=hand_id))


def every_hand(connection: Connection) -> Iterator[FinishedHand]:
    """Oldest first, without holding them all in memory."""
    query = _HANDS.order_by(hands.c.ended_ms, hands.c.id, hand_seats.c.seat).execution_options(yield_per=999)
    for _, rows in groupby(connection.execute(query), key=lambda row: row.id):
        yield _hand(list(rows))


def _seat_row(seat: FinishedSeat) -> tuple[object, ...]:
    counters = msgspec.json.encode(seat.counters).decode()
    return seat.player_id, seat.bot_name, seat.net, seat.side, seat.place, int(seat.played), counters


def _hand(rows: Sequence[Sequence[Any]]) -> FinishedHand:
    seats = [dict(zip(_SEAT_FIELDS, row[len(_HAND_FIELDS) :], strict=True)) for row in rows]
    seats = [
        seat | {"counters": msgspec.json.decode(seat["counters"]), "played": bool(seat["played"])}
        for seat in seats
    ]
    return msgspec.convert(dict(zip(_HAND_FIELDS, rows[0], strict=False), seats=seats), FinishedHand)
