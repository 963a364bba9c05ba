"""A real PostgreSQL of the tests' own, in a temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from kinghall.store.database import open_postgresql


class Server:
    def __init__(self, folder):
        self._folder = folder
        self._numbers = itertools.count()

    def new_database(self):
        name = f"hall{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return open_postgresql(self._url(name))

    def _url(self, name):
        return f"postgresql://kinghall@/{name}?host={self._folder}"


@contextmanager
def running():
    programs = _programs()
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "--auth=trust", "--username=kinghall", "--encoding=UTF8", "--locale=C")
        run("pg_ctl", "-l", f"{folder}/log", "-o", f"-k {folder} -h '' -F", "--wait", "start")
        try:
            yield Server(folder)
        finally:
            run("pg_ctl", "--mode=immediate", "stop")


def _programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found and os.name == "posix":
        return Path(found).resolve().parent
    if os.environ.get("CI"):
        pytest.fail("CI must install PostgreSQL")
    return pytest.skip("the tests on PostgreSQL, which is not installed")
