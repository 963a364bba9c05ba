"""The data of a hall that was stopped in full play, as the release with schema 9 left it.

It has an arena's hand and a room open in every game, two tournaments and a try at duplicate.
"""

import asyncio
import gzip
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from kinghall.protocol.match_requests import AddBot, Prepare
from kinghall.protocol.notices import Table
from kinghall.protocol.requests import Stay
from kinghall.store import folder, schema
from tests.sim.stage import Stage

DUMP = Path(__file__).with_name("kept") / "v9-in-play.sql.gz"


async def play_on(page, random):
    standing = page.match
    if standing and standing.phase == "gathering" and standing.kind == "room":
        page.ask(AddBot(2))
        page.ask(Prepare(True))
    elif isinstance(page.place, Table) and page.turn:
        await page.take_turn(random)


async def test_every_open_hand_and_match_is_taken_up_and_played_to_its_end(tmp_path):
    with closing(sqlite3.connect(tmp_path / folder.DATABASE_NAME)) as database:
        database.executescript(gzip.decompress(DUMP.read_bytes()).decode())
        open_hands = {hand_id for (hand_id,) in database.execute("SELECT id FROM open_hands")}
        player_ids = [player_id for (player_id,) in database.execute("SELECT id FROM players")]
    with folder.own(tmp_path) as database:
        async with Stage(database) as stage:
            pages = [await stage.tab(player_id) for player_id in player_ids]
            for page in pages:
                page.ask(Stay(False))
            for _ in range(5_000):
                if all(page.match.phase == "over" if page.match else not page.turns for page in pages):
                    break
                await asyncio.gather(*(play_on(page, stage.world.random) for page in pages), asyncio.sleep(1))
            endings = stage.read(lambda db: dict(db.execute(select(schema.hands.c["id", "ending"])).all()))
            records = {record["id"]: record for record in stage.records()}
            matches = {page.match.id: page.match for page in pages if page.match}
            assert stage.read(lambda db: db.execute(schema.open_hands.select()).all()) == []
    assert {endings[hand_id] for hand_id in open_hands} <= {"played", "void"}
    assert len({(records[one]["game"], "match" in records[one]) for one in open_hands}) == 10
    assert {records[one]["revision"] for one in open_hands} == {1}
    assert Counter((one.kind, one.phase, one.dissolved) for one in matches.values()) == {
        ("room", "over", False): 7,
        ("tournament", "over", False): 2,
        ("duplicate", "over", False): 1,
    }
