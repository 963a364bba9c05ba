"""How long a club's pages take with ten times the hands: .venv/bin/python -m bench.large_club"""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

from sqlalchemy import Connection

from kinghall.clubs import founding, records, scoring
from kinghall.games import registry
from kinghall.players import guests, persona
from kinghall.store import history
from kinghall.store.database import Database
from kinghall.store.history import FinishedHand, FinishedSeat
from kinghall.web.api import club_screens
from tests.sim.virtual import scratch_sqlite

CLUB, NUMBER, MEMBERS = "club", "1234567", 500
SHEET_HANDS, HANDS_A_DAY = 8, 250
GAMES = [game.id for game in registry.GAMES.values() if game.table_size == 4][:2]
TODAY = date(2026, 6, 28)  # the end of a week, and nearly of a month
ROUNDS = 41

PAGES: dict[str, Callable[[Connection], object]] = {
    "its page": lambda db: club_screens.page(db, CLUB, "p0", TODAY.isoformat()),
    "the day": lambda db: records.standings(db, CLUB, "day", TODAY, None),
    "the month": lambda db: records.standings(db, CLUB, "month", TODAY, None),
    "all time": lambda db: records.standings(db, CLUB, "all", TODAY, None),
    "sheets": lambda db: records.sheets(db, CLUB, None),
    "head to head": lambda db: records.rivalries(db, CLUB, "p0"),
}


def filled(folder: Path, hands: int) -> Database:
    folder.mkdir()
    random, database, ids = Random(0), scratch_sqlite(folder), [f"p{number}" for number in range(MEMBERS)]
    with database.writer.begin() as db:
        for player_id in ids:
            guests.admit(db, guests.Player(player_id, persona.draw(random)), 1, 0)
        founding.found(db, CLUB, ids[0], "club", [NUMBER], 0, needs_approval=False)
        for player_id in ids:
            founding.join(db, NUMBER, player_id, 0)
        for first in range(0, hands, SHEET_HANDS):
            day = TODAY - timedelta((hands - 1 - first) // HANDS_A_DAY)
            sitting, people = scoring.Sitting(f"{first:09}", day.isoformat(), first), random.sample(ids, 4)
            game = random.choice(GAMES)
            for number in range(first, first + SHEET_HANDS):
                history.save(db, [hand := finished(f"h{number:09}", game, people, random.randint(-3, 3))])
                scoring.note_hand(db, CLUB, sitting, hand.id, number)
    return database


def finished(hand_id: str, game: str, people: list[str], net: int) -> FinishedHand:
    seats = tuple(
        FinishedSeat(
            player_id=one, bot_name=None, net=-net if seat % 2 else net, side=seat % 2, place=1, counters={}
        )
        for seat, one in enumerate(people)
    )
    return FinishedHand(
        id=hand_id,
        game=game,
        arena="known",
        ending="played",
        fee=0,
        ended_ms=0,
        record="{}",
        seats=seats,
        match="room",
    )


def milliseconds(database: Database, page: Callable[[Connection], object]) -> float:
    began = time.process_time()
    with database.reader.begin() as db:
        page(db)
    return 1000 * (time.process_time() - began)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(filled(Path(scratch) / "small", 10_000)) as small,
        closing(filled(Path(scratch) / "large", 100_000)) as large,
    ):
        for name, page in PAGES.items():
            rounds = [(milliseconds(small, page), milliseconds(large, page)) for _ in range(ROUNDS)]
            few, many = map(median, zip(*rounds, strict=True))
            print(f"{name}: {few:.2f} ms at 10,000 hands, {many:.2f} ms at 100,000: {many / few:.2f}×")


if __name__ == "__main__":
    main()
