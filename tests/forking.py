"""Starts halls by forking a process that has imported the server, which is most of the work of a start."""

import gc
import importlib
import json
import os
import runpy
import signal
import subprocess
import sys
import time
from pathlib import Path

IMPORTED_ONCE = ("kinghall.cli", "kinghall.cli.opening", "alembic.command", "sqlalchemy.dialects.sqlite")


class Forker:
    def __init__(self):
        self._parent = subprocess.Popen(
            [sys.executable, "-m", "tests.forking"],
            cwd=Path(__file__).parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def launch(self, command, cwd, env, stdout, stderr):
        """As `subprocess.Popen`, for a command that begins with `python -m` and writes to files."""
        order = command[2:], str(cwd), env, stdout.name, stderr.name
        print(json.dumps(order), file=self._parent.stdin, flush=True)
        return Forked(int(self._parent.stdout.readline()))

    def close(self):
        self._parent.communicate()


class Forked:
    def __init__(self, pid):
        self.pid, self._has_ended = pid, False

    def poll(self):
        """None while it runs. Only its parent could learn how it ended."""
        self._has_ended = self._has_ended or not Path(f"/proc/{self.pid}").exists()
        return "ended" if self._has_ended else None

    def kill(self):
        if self.poll() is None:
            os.kill(self.pid, signal.SIGKILL)

    def wait(self):
        while self.poll() is None:
            time.sleep(0.01)


def become(command, cwd, env, stdout, stderr):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for number, path in enumerate((os.devnull, stdout, stderr)):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = command
    runpy.run_module(command[0], run_name="__main__", alter_sys=True)


def main():
    for name in IMPORTED_ONCE:
        importlib.import_module(name)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a child that ends is reaped
    for line in sys.stdin:
        if (pid := os.fork()) == 0:
            return become(*json.loads(line))
        print(pid, flush=True)
    return None


if __name__ == "__main__":
    main()
