"""`python3 run.py cluster [PORT]`: a hall of three nodes to try, whose data goes when it stops."""

import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar
from urllib.request import ProxyHandler, build_opener

from tools import client
from tools.servers import START_SECONDS, MissingError, Postgres, Proxy, Server, Valkey

S = TypeVar("S", bound=Server)

NODES = 3
INSTALL = "On Debian: apt-get install postgresql redis-server nginx-light"


def run(arguments: list[str]) -> None:
    port = arguments[0] if arguments else "8888"
    if arguments[1:] or not (port.isdecimal() and 0 < int(port) < 65_536):
        sys.exit("Usage: python3 run.py cluster [PORT]")
    client.build()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), ExitStack() as stack:
            _open(stack, int(port))
            signal.pause()
    except MissingError as missing:
        sys.exit(f"The cluster needs {missing}. {INSTALL}")
    except RuntimeError as failure:
        sys.exit(str(failure))


def _open(stack: ExitStack, port: int) -> None:
    def folder() -> Path:
        return Path(stack.enter_context(tempfile.TemporaryDirectory()))

    def started(server: S) -> S:
        server.start()
        stack.callback(server.stop)
        return server

    data, ports = folder(), _free_ports()
    started(Proxy(folder(), f"127.0.0.1:{port}", ports))
    postgres, valkey = started(Postgres(folder())), started(Valkey(folder()))
    (data / "hall.toml").write_text('trusted_proxies = ["127.0.0.1"]\n')
    flags = [
        f"--database={postgres.url()}",
        f"--bus={valkey.url}",
        f"--data={data}",
        f"--config={data}/hall.toml",
    ]
    for number, node_port in enumerate(ports):
        command = [
            sys.executable,
            "-m",
            "kinghall",
            "serve",
            "--host=127.0.0.1",
            f"--port={node_port}",
            f"--node=n{number}",
            *flags,
        ]
        node = stack.enter_context(
            subprocess.Popen([*command, "--allow-load=127.0.0.1"], stdout=subprocess.DEVNULL)
        )
        stack.callback(node.terminate)
        _await_health(node, node_port)
        print(f"A node is on port {node_port}, as process {node.pid}.")
    print(f"The hall is open at http://127.0.0.1:{port}, and the console's secret is in {data}.")
    print(f"Its database is {postgres.url()}")
    print("Kill a node in mid-hand to see another take over. Ctrl-C ends it all.", flush=True)


def _free_ports() -> list[int]:
    with ExitStack() as stack:
        return [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(NODES)
        ]


def _await_health(node: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + START_SECONDS
    while node.poll() is None and time.monotonic() < deadline:
        with (
            suppress(OSError),
            build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/healthz", timeout=5),
        ):
            return
        time.sleep(0.2)
    raise RuntimeError("A node did not start.")
