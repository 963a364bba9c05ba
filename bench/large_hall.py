"""Leaderboards and history in a large hall, beside a small one, with SQLite's plans for their queries.

.venv/bin/python bench/large_hall.py
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, event

from kinghall.games.registry import GAMES
from kinghall.history import replays
from kinghall.players import boards, friends, profiles
from kinghall.store import folder

MONDAY = date(2026, 1, 5)
GAME = next(iter(GAMES))
ME = "p500"
RECORD_BYTES = 1_500  # about that of a real hand

# Made in SQL, because playing a million hands would take hours. One hand in fifty is the measured player's.
FILL = """
CREATE TEMP TABLE n AS
  WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {hands}) SELECT i FROM n;
INSERT INTO players (id, name, avatar, created_ms) SELECT 'p' || i, 'n' || i, 0, 0 FROM n WHERE i < {players};
INSERT INTO balances SELECT id, 'gold', iif(id = '{me}', 0, abs(random()) % 500000) FROM players;
INSERT INTO ratings
  SELECT id, '{game}', '2026-1', 25000, 3000, iif(id = '{me}', 0, abs(random()) % 2000), 9 FROM players;
INSERT INTO winnings SELECT '2026-01-05', id, iif(id = '{me}', -99999, random() % 50000) FROM players;
INSERT INTO seats SELECT 'p' || i, 'open', 3000, 0 FROM n WHERE i < {players} / 100 AND 'p' || i != '{me}';
INSERT INTO wishes SELECT '{me}', 'p' || i, 0 FROM n WHERE i < 200;
INSERT INTO wishes SELECT 'p' || i, '{me}', 0 FROM n WHERE i < 200;
INSERT INTO hands (id, game, arena, ending, fee, ended_ms, record)
  SELECT printf('h%07d', i), '{game}', 'wanderer', 'played', 40, i, printf('%{record}s', '') FROM n;
INSERT INTO hand_seats
  SELECT printf('h%07d', i), s, iif(s = 0 AND i % 50 = 0, '{me}', 'p' || (abs(random()) % {players})),
  NULL, 0, 0, 1, '{{}}', i FROM n, (SELECT 0 s UNION SELECT 1 UNION SELECT 2)
"""


def board(kind: boards.Kind, connection: Connection, *, among_friends: bool = False) -> object:
    among = [ME, *friends.of(connection, ME)] if among_friends else None
    return boards.board(connection, kind, GAME, MONDAY, ME, among)


LOOKS: dict[str, Callable[[Connection], object]] = {
    "ranks": partial(board, "rank"),
    "gold": partial(board, "gold"),
    "the week's winnings": partial(board, "week"),
    "ranks among 200 friends": partial(board, "rank", among_friends=True),
    "newest hands": lambda connection: replays.past_hands(connection, ME, None),
    "oldest hands": lambda connection: replays.past_hands(connection, ME, (2_000, "h")),
    "recent table-mates": lambda connection: friends.table_mates(connection, ME),
    "a profile": lambda connection: profiles.profile(connection, ME, ME, MONDAY),
}


def median_ms(look: Callable[[], object]) -> float:
    times = []
    for _ in range(21):
        started = time.perf_counter()
        look()
        times.append(time.perf_counter() - started)
    return 1000 * statistics.median(times)


def plans(connection: Connection, look: Callable[[], object]) -> list[str]:
    statements: list[tuple[str, Any]] = []

    def note(_connection: Any, _cursor: Any, sql: str, parameters: Any, *_: Any) -> None:
        statements.append((sql, parameters))

    event.listen(connection, "before_cursor_execute", note)
    look()
    event.remove(connection, "before_cursor_execute", note)
    rows = (
        row
        for sql, values in statements
        for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)
    )
    return list(dict.fromkeys(row.detail for row in rows))


def measure(players: int, hands: int, *, explain: bool) -> None:
    print(f"{players:,} players and {hands:,} hands")
    with tempfile.TemporaryDirectory() as data, folder.own(Path(data)) as database:
        with database.writer.begin() as connection:
            for statement in FILL.format(
                game=GAME, players=players, hands=hands, me=ME, record=RECORD_BYTES
            ).split(";"):
                connection.exec_driver_sql(statement)
        with database.reader.begin() as connection:
            for name, look in LOOKS.items():
                print(f"  {name}: {median_ms(partial(look, connection)):.1f} ms", flush=True)
                for step in plans(connection, partial(look, connection)) if explain else ():
                    print(f"      {step}")


if __name__ == "__main__":
    measure(1_000, 10_000, explain=False)
    measure(100_000, 1_000_000, explain=True)
