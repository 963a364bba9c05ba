"""Win-streak races. A race keeps the rules that it began with, and its prizes go out by mail."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Row, select

from kinghall.config.rewards import EventRules
from kinghall.config.schedule import Window
from kinghall.config.settings import Settings
from kinghall.players import mail, sanctions
from kinghall.rewards.occasion import MINUTE_MS, Occasion
from kinghall.store.rows import Rows
from kinghall.store.schema import discarded, hands, players, races, streaks, todos
from kinghall.store.schema import mail as letters
from kinghall.store.statement import Statement, among
from kinghall.wallet import ledger

LEADERS_SHOWN = 10
LAST_HANDS_MS = MINUTE_MS  # for a hand that ended in time to be committed
KEPT_MS = 30 * 24 * 60 * MINUTE_MS  # after the prizes, in case the clock that ended the race was wrong

_COLUMNS = "race_id", "player_id", "current", "best", "best_ms"
_STREAKS = Statement(
    select(*streaks.c[_COLUMNS]).where(
        among(streaks.c.race_id, "races"), among(streaks.c.player_id, "players")
    )
)
_PUT_STREAKS = Rows(streaks, _COLUMNS, on_conflict="overwrite")
_BEGIN = Rows(races, ("id", "ends_ms", "rules"), on_conflict="keep")


class Race(NamedTuple):
    id: str
    ends_ms: int
    rules: str  # JSON


class Finish(NamedTuple):
    """One player's hand, while a race was on."""

    race: Race
    player_id: str
    won: bool
    ended_ms: int


class Leader(Struct, frozen=True):
    name: str
    avatar: int
    best: int
    mine: bool


class Standings(Struct, frozen=True):
    leaders: tuple[Leader, ...]
    current: int
    best: int


def standings(now: Occasion, name: str, window: Window) -> Standings:
    race_id = _race_id(name, window)
    rows = _leaders(now.connection, race_id, 1, LEADERS_SHOWN, now.now_ms)
    leaders = tuple(Leader(row.name, row.avatar, row.best, row.player_id == now.player_id) for row in rows)
    return Standings(leaders, *_streak(now, race_id)[:2])


def running(settings: Settings, now_ms: int) -> list[Race]:
    return [
        Race(_race_id(name, window), window.end_ms, msgspec.json.encode(rules).decode())
        for name, rules in settings.rewards.events.items()
        if rules.kind == "streak" and (window := settings.calendar.running(rules.when, now_ms))
    ]


def count(connection: Connection, finishes: Sequence[Finish]) -> None:
    """In the order in which the hands ended."""
    if not finishes:
        return
    begun = {finish.race.id: finish.race for finish in reversed(finishes)}
    _BEGIN.write(connection, sorted(begun.values()))
    stored = _STREAKS.rows(connection, races=list(begun), players=[one.player_id for one in finishes])
    kept, changed = {row[:2]: row[2:] for row in stored}, set()
    for race, player_id, won, ended_ms in finishes:
        current, best, best_ms = kept.get((race.id, player_id), (0, 0, 0))
        current = current + 1 if won else 0
        kept[race.id, player_id] = current, max(best, current), ended_ms if current > best else best_ms
        changed.add((race.id, player_id))
    _PUT_STREAKS.write(connection, [key + kept[key] for key in sorted(changed)])


def award_finished(connection: Connection, now_ms: int) -> None:
    """A race waits until every hand played in its time has been counted."""
    _reopen_unfinished(connection, now_ms)
    old = select(races.c.id).where(races.c.awarded_ms < now_ms - KEPT_MS)
    connection.execute(streaks.delete().where(streaks.c.race_id.in_(old)))
    connection.execute(races.delete().where(races.c.awarded_ms < now_ms - KEPT_MS))
    ended = select(races).filter_by(awarded_ms=None).where(races.c.ends_ms + LAST_HANDS_MS <= now_ms)
    for race in connection.execute(ended).all():
        if connection.scalar(
            select(todos.c.hand_id).join(hands).where(hands.c.ended_ms < race.ends_ms).limit(1)
        ):
            continue
        rules = msgspec.json.decode(race.rules, type=EventRules)
        winners = _leaders(connection, race.id, rules.least_streak, len(rules.prizes), now_ms)
        for place, (winner, prize) in enumerate(zip(winners, rules.prizes, strict=False), start=1):
            letter = mail.Content(title=rules.title, title_en=rules.title_en, prize=prize, place=place)
            mail.send(connection, winner.player_id, race.id, letter, now_ms)
        connection.execute(races.update().filter_by(id=race.id).values(awarded_ms=now_ms))


def _reopen_unfinished(connection: Connection, now_ms: int) -> None:
    """The clock ran ahead and has been set right. The race goes on, and unopened prizes wait for its end."""
    early = races.update().where(races.c.awarded_ms.is_not(None), races.c.ends_ms > now_ms)
    for race_id in connection.scalars(early.values(awarded_ms=None).returning(races.c.id)).all():
        for winner in connection.scalars(select(letters.c.player_id).filter_by(id=race_id)).all():
            if not ledger.posted(connection, [f"mail:{winner}:{race_id}"]):
                connection.execute(letters.delete().filter_by(player_id=winner, id=race_id))


def _race_id(name: str, window: Window) -> str:
    return f"race-{name}-{window.start_ms}"


def _streak(now: Occasion, race_id: str) -> tuple[int, int, int]:
    rows = _STREAKS.rows(now.connection, races=[race_id], players=[now.player_id])
    return next((row[2:] for row in rows), (0, 0, 0))


def _leaders(
    connection: Connection, race_id: str, least: int, limit: int, now_ms: int
) -> list[Row[*tuple[Any, ...]]]:
    """Of equal streaks, the earlier is ahead."""
    query = (
        select(streaks, players.c.name, players.c.avatar)
        .join(players)
        .where(streaks.c.race_id == race_id, streaks.c.best >= least)
        .where(streaks.c.player_id.not_in(sanctions.banned(now_ms)))
        .where(streaks.c.player_id.not_in(select(discarded.c.player_id)))
        .order_by(streaks.c.best.desc(), streaks.c.best_ms, streaks.c.player_id)
    )
    return list(connection.execute(query.limit(limit)))
