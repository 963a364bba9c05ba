#!/usr/bin/env python3
"""Runs Kinghall from a checkout, installing what it needs into .venv.

python3 run.py [FLAGS]      start the hall, with the flags of `kinghall serve`
python3 run.py COMMAND ...  any other `kinghall` command, such as audit or replay
python3 run.py test         run every check and test
python3 run.py quick        the checks and the quickest tests, in under two minutes
python3 run.py dev [FLAGS]  start the hall, and reload server and client on a change
python3 run.py cluster      try a hall of three nodes, with PostgreSQL, Valkey and nginx
python3 run.py package windows   write the zip for Windows to dist/
python3 run.py types        write the client's types from the server's
"""

import os
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Kinghall needs Python 3.11 or later.")

from tools import environment, kernels

DEVELOPER_COMMANDS = ("test", "quick", "dev", "types", "cluster", "package")


def become(*arguments: str) -> None:
    """Hand this process over to the environment's Python, so that signals reach the hall itself."""
    command = [str(environment.PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: list[str]) -> None:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    on_postgresql = arguments[0] == "migrate" or any(one.startswith("--database") for one in arguments)
    needs_all = arguments[0] in DEVELOPER_COMMANDS or on_postgresql or "KINGHALL_DATABASE" in os.environ
    environment.prepare("test" if needs_all else "run")
    if not environment.is_active():
        become(__file__, *arguments)

    if kernels.needs_spare_compiler():
        environment.prepare("compiler")
    kernels.build()

    from tools import client

    if arguments[0] in DEVELOPER_COMMANDS:
        from tools import developer

        client.install(checkers=True)
        developer.COMMANDS[arguments[0]](arguments[1:])
        return
    if arguments[0] in ("serve", "desktop"):
        client.build()
    become("-m", "kinghall", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
