import asyncio

import pytest
from sqlalchemy import event, select
from sqlalchemy.exc import DBAPIError

from kinghall.store import facts, journal, schema
from kinghall.store.database import open_sqlite
from kinghall.store.store import Store
from kinghall.world import Clock
from tests.sim.virtual import InlineWorker


def note(name):
    return lambda connection: facts.establish(connection, name, "x")


def names(connection):
    return sorted(connection.scalars(select(schema.facts.c.name).filter_by(value="x")))


@pytest.mark.real_time
async def test_many_jobs_share_one_commit(database):
    store, commits = Store(database, Clock()), []
    event.listen(database.writer, "commit", commits.append)
    await asyncio.gather(*(store.write(note(f"n{number}")) for number in range(200)))
    assert len(await store.read(names)) == 200
    assert len(commits) == 1
    await store.close()


async def test_a_failing_job_leaves_nothing_and_costs_the_others_nothing(database):
    def failing(connection):
        note("half done")(connection)
        connection.execute(schema.facts.insert().values(name="no value"))

    store = Store(database, Clock(), InlineWorker)
    jobs = (note("a"), failing, note("b"))
    before, failure, after = await asyncio.gather(*map(store.write, jobs), return_exceptions=True)
    assert (before, after) == ("x", "x")
    assert isinstance(failure, DBAPIError)
    assert "parameters hidden" in str(failure)  # they could be a deal
    assert await store.read(names) == ["a", "b"]


async def test_writes_wait_while_the_disk_is_full(sqlite, caplog):
    def limit_pages(pages):
        with sqlite.writer.begin() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count={pages}")

    store = Store(sqlite, Clock(), InlineWorker)
    limit_pages(1)
    writing = asyncio.create_task(store.write(note("n" * 100_000)))
    await asyncio.sleep(60)
    assert not writing.done()
    assert caplog.text.count("disk is full") == 1
    limit_pages(1_000_000)
    assert await writing == "x"


async def test_a_mistaken_statement_fails_at_once(database):
    with pytest.raises(DBAPIError):
        await Store(database, Clock(), InlineWorker).write(lambda db: db.exec_driver_sql("SELECT nonsense"))


async def test_a_read_cannot_write(database):
    with pytest.raises(DBAPIError, match=r"read-?only"):
        await Store(database, Clock(), InlineWorker).read(note("a"))


def test_a_read_sees_one_moment(database):
    with database.reader.begin() as reading:
        assert names(reading) == []
        with database.writer.begin() as writing:
            note("a")(writing)
        assert names(reading) == []


def test_a_journal_entry_may_be_repeated_but_never_replaced(database):
    with database.writer.begin() as connection:
        assert journal.append(connection, "table:a", 0, "first", 1)
        assert not journal.append(connection, "table:a", 0, "first", 2)
        assert journal.append(connection, "table:b", 0, "other", 3)
        with pytest.raises(journal.FencedError):
            journal.append(connection, "table:a", 0, "usurper", 4)
        assert journal.read(connection, "table:a", 0) == ["first"]


def test_sqlite_is_set_up_to_survive_a_power_cut(tmp_path):
    sqlite = open_sqlite(tmp_path / "hall.sqlite3")
    wanted = {"journal_mode": "wal", "synchronous": 2, "foreign_keys": 1, "fullfsync": 1}
    with sqlite.writer.begin() as connection:
        assert {name: connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in wanted} == wanted


async def test_entries_written_in_bulk_are_fenced_one_by_one(database):
    store = Store(database, Clock(), InlineWorker)
    for owner, body in (("table:7", "same"), ("table:40", "another's")):
        await store.write(journal.Append(owner, 0, 1, body))
    entries = (journal.Append(f"table:{number}", 0, 2, "same") for number in range(70))
    outcomes = await asyncio.gather(*map(store.write, entries), return_exceptions=True)
    assert [(at, type(one)) for at, one in enumerate(outcomes) if one] == [(40, journal.FencedError)]
    kept = await store.read(lambda db: [journal.read(db, f"table:{number}", 0) for number in range(70)])
    assert kept == [["same"]] * 40 + [["another's"]] + [["same"]] * 29
