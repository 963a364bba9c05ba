"""账单: every coin and item that came to a player or left them, and why."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from msgspec import Struct
from sqlalchemy import Row, select

from kinghall.config.rewards import Titled
from kinghall.players import own_seat
from kinghall.rewards.occasion import Occasion
from kinghall.store.schema import entries, hand_seats, hands, postings

PAGE_ENTRIES = 40

_FROM_THE_HOST = {"grant": Titled(title="管理员调整", title_en="From the host")}


class AtTable(Struct, frozen=True):
    game: str
    arena: str
    ending: str
    net: int
    fee: int


class Movement(Struct, frozen=True, kw_only=True):
    at_ms: int
    reason: str
    amounts: dict[str, int]
    title: str = ""  # of the task or the offer
    title_en: str = ""
    hand: AtTable | None = None  # for the stake and the settlement of a finished hand


class StatementScreen(Struct, frozen=True):
    movements: tuple[Movement, ...]  # newest first
    before: int | None  # asks for the next page


def look(now: Occasion, before: int | None = None) -> StatementScreen:
    query = select(entries, postings).join(postings).where(entries.c.player_id == now.player_id)
    query = query.where(entries.c.account == "player", entries.c.id < (before or 2**62))
    rows = now.connection.execute(query.order_by(entries.c.id.desc()).limit(PAGE_ENTRIES)).all()
    groups = [list(group) for _, group in groupby(rows, lambda row: row.key)]
    more = len(rows) == PAGE_ENTRIES
    if more:
        groups.pop()  # it may go on past the page
    return StatementScreen(
        tuple(_movement(now, group) for group in groups), groups[-1][-1].id if more else None
    )


def _movement(now: Occasion, rows: list[Row[*tuple[Any, ...]]]) -> Movement:
    amounts: dict[str, int] = {}
    for row in reversed(rows):
        amounts[row.asset] = amounts.get(row.asset, 0) + row.amount
    reason, subject, *rest = rows[0].key.split(":")
    named: dict[str, Mapping[str, Titled]] = {"task": now.rules.tasks, "buy": now.rules.offers}
    titled = named[reason].get(rest[0]) if reason in named else _FROM_THE_HOST.get(reason)
    return Movement(
        at_ms=rows[0].at_ms,
        reason=reason,
        amounts=amounts,
        title=titled.title if titled else "",
        title_en=titled.title_en if titled else "",
        hand=_at_table(now, subject) if reason in ("stake", "settle") else None,
    )


def _at_table(now: Occasion, hand_id: str) -> AtTable | None:
    query = select(hands.c.game, hands.c.arena, hands.c.ending, hand_seats.c.net, hands.c.fee).join(
        hand_seats
    )
    row = now.connection.execute(query.where(own_seat.in_hand(hand_id, now.player_id))).first()
    return None if row is None else AtTable(*row)
