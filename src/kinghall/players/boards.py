"""英雄榜. Only players have rows in what it reads, so no bot can be on it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, Select, func, select

from kinghall.config.settings import Settings
from kinghall.players import ranks
from kinghall.store.history import FinishedHand
from kinghall.store.rows import Rows
from kinghall.store.schema import balances, discarded, players, ratings, seats, winnings

SHOWN = 50

Kind: TypeAlias = Literal["rank", "gold", "week"]

_ADD_WINNINGS = Rows(winnings, ("week", "player_id", "net"), on_conflict="add")


class Hero(Struct, frozen=True):
    place: int
    id: str
    name: str
    avatar: int
    value: int  # a score, gold, or the week's net at the tables before fees
    rank: int | None  # on the board of ranks


class Board(Struct, frozen=True):
    season: str
    heroes: tuple[Hero, ...]
    me: Hero | None


def project(settings: Settings, connection: Connection, hands: Sequence[FinishedHand]) -> None:
    nets: defaultdict[tuple[str, str], int] = defaultdict(int)
    for hand in hands:
        week = _week_of(settings.calendar.day(hand.ended_ms))
        for seat in hand.seats:
            if seat.player_id is not None:
                nets[week, seat.player_id] += seat.net
    _ADD_WINNINGS.write(connection, [(*key, net) for key, net in sorted(nets.items())])


def board(
    connection: Connection,
    kind: Kind,
    game: str,
    today: date,
    me: str,
    among: list[str] | None,
    left_out: Select[Any] | None = None,
) -> Board:
    """For everyone, or `among` these players. Equal values share a place."""
    source = _source(kind, game, today)
    player_id, purse = source.selected_columns
    source = source.where(player_id.not_in(select(discarded.c.player_id)))
    if left_out is not None:
        source = source.where(player_id.not_in(left_out))
    # A stack at a table still counts as gold. No index has it, but only those playing now have one.
    with_stack = purse + seats.c.stack
    seated = source.join(seats, seats.c.player_id == player_id).with_only_columns(player_id, with_stack)
    seated = seated.where(player_id.in_(select(seats.c.player_id)))
    stacked = kind == "gold"

    values: dict[str, int] = {}
    for query, value in [(source, purse), (seated, with_stack)][: 1 + stacked]:
        if among is None:
            values |= _pairs(connection, query.order_by(value.desc(), player_id.desc()).limit(SHOWN))
        values |= _pairs(connection, query.where(player_id.in_(among) if among else player_id == me))
    if stacked and among is None:  # a leader by purse may have a stack too
        for one in list(values):
            values |= _pairs(connection, seated.where(player_id == one))
    shown = sorted(values, key=lambda one: (values[one], one), reverse=True)[:SHOWN]
    personas = _personas(connection, [*shown, me])

    def hero(one: str) -> Hero:
        return Hero(
            ahead_of(one) + 1,
            one,
            *personas[one],
            values[one],
            ranks.rank_of(values[one]) if kind == "rank" else None,
        )

    def ahead_of(one: str) -> int:
        value = values[one]
        if among is not None or one in shown:
            return sum(other > value for other in values.values())
        richer = (source.where(purse > value), seated.where(purse <= value, with_stack > value))
        return sum(
            connection.scalar(query.with_only_columns(func.count())) or 0 for query in richer[: 1 + stacked]
        )

    return Board(ranks.season_of(today), tuple(map(hero, shown)), hero(me) if me in values else None)


def _source(kind: Kind, game: str, today: date) -> Select[Any, Any]:
    match kind:
        case "rank":
            return select(ratings.c.player_id, ratings.c.score).filter_by(
                game=game, season=ranks.season_of(today)
            )
        case "gold":
            return select(balances.c.player_id, balances.c.amount).filter_by(asset="gold")
        case "week":
            return select(winnings.c.player_id, winnings.c.net).filter_by(week=_week_of(today))


def _pairs(connection: Connection, query: Select[Any, Any]) -> dict[str, int]:
    return {row[0]: row[1] for row in connection.execute(query)}


def _personas(connection: Connection, ids: Iterable[str]) -> dict[str, tuple[str, int]]:
    rows = connection.execute(select(players).where(players.c.id.in_(list(ids))))
    return {row.id: (row.name, row.avatar) for row in rows}


def _week_of(day: date) -> str:
    return (day - timedelta(day.weekday())).isoformat()
