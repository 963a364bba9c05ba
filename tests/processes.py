"""The `kinghall` command, run as a host runs it."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from kinghall.store.folder import DATABASE_NAME

ROOT = Path(__file__).parents[1]
KINGHALL = [sys.executable, "-m", "kinghall"]
START_SECONDS = 60
# A worker that was still starting when its hall was killed finds its queues gone, and says so.
_ORPHANED = re.compile(
    r"Traceback.*\n(?: .*\n)*?.*reduction\.pickle\.load.*\n(?: .*\n)*(?:FileNotFound|EOF)Error"
)


def kinghall(*arguments, check=False, **options):
    command = [*KINGHALL, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=check, **options)


class HallProcess:
    def __init__(self, folder, pace=0, config="", command=KINGHALL, flags=(), launch=subprocess.Popen):
        folder.mkdir(parents=True)
        (folder / "hall.toml").write_text(config, encoding="utf-8")
        self.data = folder / "data"
        self.port = 0
        self.process = None
        self._folder, self._launch = folder, launch
        self._command = [*command, "serve", "--host=127.0.0.1", "--config=hall.toml", f"--pace={pace}"]
        self._command += flags
        self._log = folder / "output.txt"
        self._log.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On the same port and data as before."""
        seen = len(self.output())
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}  # for the halls in tests/
        with self._log.open("ab") as log:
            command = [*self._command, f"--data={self.data}", f"--port={self.port}"]
            self.process = self._launch(command, cwd=self._folder, env=environment, stdout=log, stderr=log)
        deadline = time.monotonic() + START_SECONDS
        while not (opened := re.search(r"at http://127.0.0.1:(\d+)\n.*Ctrl-C", self.output()[seen:], re.S)):
            assert self.process.poll() is None, self.output()
            assert time.monotonic() < deadline, self.output()
            time.sleep(0.02)
        self.port = int(opened[1])

    async def has_projected(self):
        """Waits until every finished hand has been counted, whichever schema the hall has."""
        with closing(sqlite3.connect(self.data / DATABASE_NAME, timeout=START_SECONDS)) as database:
            async with asyncio.timeout(START_SECONDS):
                while database.execute("SELECT 1 FROM todos LIMIT 1").fetchall():  # noqa: ASYNC110
                    await asyncio.sleep(0.1)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def has_traceback(self):
        return "Traceback" in _ORPHANED.sub("", self.output())

    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")
