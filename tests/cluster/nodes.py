"""Real nodes on a real PostgreSQL and a real Valkey."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import psycopg

from tests import servers
from tests.crash.witness import ALLOW_LOAD
from tests.hosting.tunnels import free_ports
from tests.processes import HallProcess
from tools.servers import Postgres, Proxy, Valkey


class Cluster:
    def __init__(self, folder, postgres, valkey, size, config, is_named, pace):
        self._is_named = is_named
        self.postgres, self.valkey, self.url = postgres, valkey, postgres.url()
        self.nodes = [
            HallProcess(folder / f"node{number}", pace, config, flags=self._flags(number))
            for number in range(size)
        ]

    @property
    def urls(self):
        return [node.url for node in self.nodes]

    @contextmanager
    def proxy(self):
        """One address for them all."""
        [port], ports = free_ports(1), [node.port for node in self.nodes]
        with servers.running(Proxy, f"127.0.0.1:{port}", ports):
            yield SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}")

    def rows(self, query, *values):
        with psycopg.connect(self.url, autocommit=True) as connection:
            return connection.execute(query, values or None).fetchall()

    async def until_none(self, query, *values, seconds=60):
        async with asyncio.timeout(seconds):
            while self.rows(query, *values):  # noqa: ASYNC110
                await asyncio.sleep(0.2)

    def _flags(self, number):
        return [
            f"--database={self.url}&application_name=node{number}",
            f"--bus={self.valkey.url}",
            *ALLOW_LOAD,
            *([f"--node=n{number}"] if self._is_named else []),
        ]


@contextmanager
def running(folder, size=3, config="", is_named=False, pace=0):
    """The first node is the oldest, and so presides."""
    with servers.running(Postgres) as postgres, servers.running(Valkey) as valkey:
        cluster = Cluster(folder, postgres, valkey, size, config, is_named, pace)
        try:
            cluster.nodes[0].start()
            with ThreadPoolExecutor() as threads:
                list(threads.map(HallProcess.start, cluster.nodes[1:]))
            yield cluster
        finally:
            for node in cluster.nodes:
                if node.process is not None:
                    node.kill()
        for node in cluster.nodes:
            assert "ERROR" not in node.output(), node.output()
            assert not node.has_traceback(), node.output()
