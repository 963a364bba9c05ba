"""A PostgreSQL database that cannot be written, or cannot hold every name."""

import asyncio

import psycopg
import pytest

from tests import servers
from tests.processes import kinghall
from tests.sockets import Guest

pytestmark = pytest.mark.further("PostgreSQL")


def set_read_only(server, url, state):
    """As after a failover: the hall's sessions end, and its next ones are read-only."""
    name = psycopg.conninfo.conninfo_to_dict(url)["dbname"]
    with psycopg.connect(server.url(), autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {state}")
        if state == "on":
            connection.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name]
            )


async def health_becomes(guest, status, saying):
    async with asyncio.timeout(60):
        while True:
            reply = await guest.http.get("/healthz")
            if reply.status == status and saying in await reply.text():
                return
            await asyncio.sleep(0.05)


@pytest.mark.real_time
async def test_even_an_idle_hall_pauses_while_its_database_is_read_only(open_hall, postgres_server):
    url = servers.new_database(postgres_server)
    hall = open_hall(flags=[f"--database={url}"])
    async with Guest(hall) as guest:
        set_read_only(postgres_server, url, "on")
        await health_becomes(guest, 503, "read-only")
        refused = await asyncio.to_thread(
            kinghall, "serve", "--port=0", "--database", url, "--data", hall.data
        )
        assert (refused.returncode, refused.stderr.count("\n"), "read-only" in refused.stderr) == (2, 1, True)
        set_read_only(postgres_server, url, "off")
        await health_becomes(guest, 200, "ok")
    async with Guest(hall) as newcomer:
        await newcomer.dial()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_new_hall_needs_utf8_and_is_told_how_to_get_it(postgres_server, tmp_path, encoding):
    with psycopg.connect(postgres_server.url(), autocommit=True) as connection:
        connection.execute(
            f"CREATE DATABASE in_{encoding} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0"
        )
    url = postgres_server.url(f"in_{encoding.lower()}")
    refused = kinghall("serve", "--port=0", "--database", url, "--data", tmp_path)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert f"encoding is {encoding}, and a hall needs UTF8" in refused.stderr
    assert "no hall in that database" in kinghall("audit", "--database", url).stderr
