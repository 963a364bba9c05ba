import asyncio
import inspect
import os
import subprocess
import sys

import pytest

from kinghall.store import versions
from kinghall.store.database import open_postgresql
from tests import servers
from tests.processes import HallProcess
from tests.sim.virtual import VirtualLoop, scratch_sqlite
from tools import kernels
from tools.servers import Postgres


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Async tests run on a virtual clock, unless they ask for the real one."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    with asyncio.Runner(
        loop_factory=None if pyfuncitem.get_closest_marker("real_time") else VirtualLoop
    ) as loop:
        loop.run(test(**arguments))
    return True


def pytest_terminal_summary(terminalreporter):
    reasons = {
        report.longrepr[2].removeprefix("Skipped: ") for report in terminalreporter.stats.get("skipped", [])
    }
    for reason in sorted(reasons):
        terminalreporter.write_line(f"Left out: {reason}", yellow=True)


@pytest.fixture(scope="session")
def postgres_server():
    with servers.running(Postgres, "-F") as server:
        yield server


@pytest.fixture
def sqlite(tmp_path):
    database = scratch_sqlite(tmp_path)
    yield database
    database.close()


@pytest.fixture
def postgresql(postgres_server):
    database = open_postgresql(servers.new_database(postgres_server))
    with database.writer.begin() as connection:
        versions.upgrade(connection)
    yield database
    database.close()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.further("PostgreSQL"))])
def database(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def hall_command(request):
    """What starts a test's nth hall."""
    return lambda number: [sys.executable, "-m", "tests.seeded", f"{request.node.name} {number}"]


@pytest.fixture
def launch():
    return subprocess.Popen


@pytest.fixture
def open_hall(tmp_path, hall_command, launch):
    """Starts real `kinghall serve` processes. One that logs an error fails the test."""
    halls = []

    def start(pace=0, config="", flags=()):
        number = len(halls)
        hall = HallProcess(tmp_path / f"hall{number}", pace, config, hall_command(number), flags, launch)
        halls.append(hall)
        hall.start()
        return hall

    yield start
    for hall in halls:
        hall.kill()
    for hall in halls:
        assert "ERROR" not in hall.output()
        assert not hall.has_traceback(), hall.output()


def pytest_sessionstart():
    os.environ["LANGUAGE"] = "en"  # whatever the developer's is
    kernels.build()  # for a run that does not come through run.py
