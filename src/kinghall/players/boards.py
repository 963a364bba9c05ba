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
_Part: TypeAlias = Select[Any, Any]  # players and their values; nobody is in two parts of a board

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
    parts = [_without(part, left_out) for part in _parts(kind, game, today)]
    values: dict[str, int] = {}
    for part in parts:
        if among is None:
            values |= _leaders(connection, part)
        values |= _values_of(connection, part, among or [me])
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
        if among is not None or one in shown:
            return sum(other > values[one] for other in values.values())
        return sum(_count_above(connection, part, values[one]) for part in parts)

    return Board(ranks.season_of(today), tuple(map(hero, shown)), hero(me) if me in values else None)


def _parts(kind: Kind, game: str, today: date) -> list[_Part]:
    match kind:
        case "rank":
            season = ranks.season_of(today)
            return [select(ratings.c.player_id, ratings.c.score).filter_by(game=game, season=season)]
        case "gold":
            return _gold()
        case "week":
            return [select(winnings.c.player_id, winnings.c.net).filter_by(week=_week_of(today))]


def _gold() -> list[_Part]:
    """A stack at a table still counts as gold. No index has it, but only those playing now have one."""
    player_id, purse = balances.c.player_id, balances.c.amount
    purses = select(player_id, purse).filter_by(asset="gold")
    is_seated = player_id.in_(select(seats.c.player_id).correlate(None))
    with_stacks = purses.join(seats, seats.c.player_id == player_id).where(is_seated)
    return [purses.where(~is_seated), with_stacks.with_only_columns(player_id, purse + seats.c.stack)]


def _without(part: _Part, left_out: Select[Any] | None) -> _Part:
    player_id, _ = part.selected_columns
    part = part.where(player_id.not_in(select(discarded.c.player_id)))
    return part if left_out is None else part.where(player_id.not_in(left_out))


def _leaders(connection: Connection, part: _Part) -> dict[str, int]:
    player_id, value = part.selected_columns
    return _pairs(connection, part.order_by(value.desc(), player_id.desc()).limit(SHOWN))


def _values_of(connection: Connection, part: _Part, ids: list[str]) -> dict[str, int]:
    """By a subquery for each: given a long list, SQLite would rather walk the whole board."""
    player_id, value = part.selected_columns
    theirs = part.with_only_columns(value).where(player_id == players.c.id).scalar_subquery()
    return _pairs(connection, select(players.c.id, theirs).where(players.c.id.in_(ids)))


def _count_above(connection: Connection, part: _Part, least: int) -> int:
    _, value = part.selected_columns
    return connection.scalar(part.where(value > least).with_only_columns(func.count())) or 0


def _pairs(connection: Connection, query: Select[Any, Any]) -> dict[str, int]:
    return {player_id: value for player_id, value in connection.execute(query) if value is not None}


def _personas(connection: Connection, ids: Iterable[str]) -> dict[str, tuple[str, int]]:
    rows = connection.execute(select(players).where(players.c.id.in_(list(ids))))
    return {row.id: (row.name, row.avatar) for row in rows}


def _week_of(day: date) -> str:
    return (day - timedelta(day.weekday())).isoformat()
