"""A database made by each earlier version. Add today's with: python -m tools.keep_schema"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from kinghall import app
from kinghall.config.settings import settle
from kinghall.history import audit
from kinghall.store import archive, folder, remote, schema, versions
from kinghall.world import HostError
from tests import servers
from tests.sim.virtual import InlineBots, InlineWorker, virtual_world


def laid_out(version, data, then=""):
    dump = (Path(__file__).with_name("kept") / f"v{version}.sql").read_text("utf-8")
    with closing(sqlite3.connect(data / folder.DATABASE_NAME)) as database:
        database.executescript(dump + then)
    return data / folder.DATABASE_NAME


def asked(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


@pytest.mark.parametrize("version", range(1, versions.current() + 1))
async def test_it_is_backed_up_and_migrated_and_its_open_hand_ends(version, tmp_path):
    path = laid_out(version, tmp_path)
    [(open_hand,)], balances = asked(path, "SELECT id FROM open_hands"), asked(path, "SELECT * FROM balances")
    with folder.own(tmp_path) as database:
        assert asked(path, "SELECT * FROM balances") == balances
        async with app.running(database, settle({}), virtual_world(), 0, InlineWorker, InlineBots):
            await asyncio.sleep(200)
        with database.reader.begin() as connection:
            assert list(audit.faults(connection)) == []
            assert connection.scalar(select(schema.hands.c.ending).filter_by(id=open_hand))
    backups = list(tmp_path.glob("backups/*.zip"))
    assert len(backups) == (version < versions.current())
    for backup in backups:
        archive.unpack(backup, backup.parent)
        assert asked(backup.with_name(path.name), "SELECT * FROM alembic_version") == [(str(version),)]


def test_newer_data_opens_if_it_allows_us_and_is_otherwise_refused_untouched(tmp_path):
    path = laid_out(versions.current(), tmp_path, "UPDATE alembic_version SET version_num = '999';")
    with folder.own(tmp_path), folder.snapshot(tmp_path) as connection:
        assert versions.usable(connection) == 999
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "UPDATE facts SET value = ? WHERE name = 'oldest_schema'", [str(versions.current() + 1)]
        )
    before = path.read_bytes()
    for opening in (folder.own, folder.snapshot):
        with pytest.raises(HostError, match="newer Kinghall"), opening(tmp_path):
            pass
    assert path.read_bytes() == before


@pytest.mark.further("PostgreSQL")
def test_postgresql_copies_its_tables_aside_before_a_migration(postgres_server):
    with remote.altering(url := servers.new_database(postgres_server)) as connection:
        versions.upgrade(connection, "8")
        connection.exec_driver_sql("INSERT INTO facts VALUES ('hall_id', 'ours')")
    with remote.own(url) as database, database.reader.begin() as connection:
        aside = connection.exec_driver_sql(f"SELECT * FROM before_schema_{versions.current()}.facts")
        assert aside.all() == [("hall_id", "ours")]
