"""Three named nodes behind nginx: sockets go to their tables' nodes."""

import asyncio

import pytest

from kinghall.load.crowd import Plan, playing
from kinghall.store import remote
from tests.cluster import nodes
from tests.cluster.test_faults import open_hands_end
from tests.crash.witness import Witness

pytestmark = [pytest.mark.real_time, pytest.mark.further("PostgreSQL, Valkey and nginx")]


async def test_they_are_restarted_one_at_a_time_under_load_and_nothing_is_lost(tmp_path):
    witness = Witness()
    with nodes.running(tmp_path, is_named=True) as cluster, cluster.proxy() as proxy:
        async with playing(Plan([proxy.url], 30, think_seconds=0.05), witness):
            await witness.sees_hands(10)
            assert (witness.moves > 0, witness.errors) == (True, {})
            for node in cluster.nodes:
                node.process.terminate()
                assert await asyncio.to_thread(node.process.wait, 20) == 0
                await asyncio.gather(open_hands_end(cluster), asyncio.to_thread(node.start))

        assert not cluster.rows("SELECT id FROM hands WHERE ending != 'played'")
        assert not cluster.rows("""SELECT owner FROM journal WHERE body LIKE '%"by":"timeout"%'""")
        with remote.snapshot(cluster.url) as connection:
            witness.check_in(connection)
