"""PostgreSQL, Valkey and nginx, each run from a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

START_SECONDS = 30

_NGINX = """
daemon off; worker_rlimit_nofile 16384; pid nginx.pid; error_log stderr; events { worker_connections 8192; }
http {
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  upstream nodes { %(nodes)s }
  map $arg_node $kinghall_node { default nodes; %(by_name)s }
  server {
    listen %(address)s;
    location / {
      proxy_pass http://$kinghall_node;
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection $http_connection;
      proxy_set_header X-Forwarded-For $remote_addr;
    }
  }
}
"""


class MissingError(Exception):
    """A program is not installed."""


class Server:
    """A process that can be stopped, and started again as it was."""

    def __init__(
        self, command: Sequence[object], folder: Path, socket_name: str, user: str | None = None
    ) -> None:
        self.process: subprocess.Popen[bytes]
        self._command, self._folder, self._user = [str(word) for word in command], folder, user
        self._socket = folder / socket_name

    def start(self) -> None:
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=self._folder,
                user=self._user,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + START_SECONDS
        while not self._is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError((self._folder / "log").read_text(errors="replace"))
            time.sleep(0.05)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def _is_ready(self) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(str(self._socket)) == 0


class Postgres(Server):
    """Reached through a socket in its folder, and by nobody else."""

    def __init__(self, folder: Path, *flags: str) -> None:
        self._programs = find("initdb", folders=sorted(Path("/usr/lib/postgresql").glob("*/bin"))).parent
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if user:
            shutil.chown(folder, user)
        options = ("--no-sync", "--auth=trust", "--username=kinghall", "--encoding=UTF8", "--locale=C")
        initdb = [str(self._programs / "initdb"), "-D", "data", *options]
        subprocess.run(initdb, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        super().__init__(
            [self._programs / "postgres", "-D", "data", "-k", folder, "-h", "", *flags], folder, "", user
        )

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://kinghall@/{name}?host={self._folder}"

    def stop(self) -> None:
        """As in a crash: the next start recovers from its log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def _is_ready(self) -> bool:
        return (
            subprocess.call([self._programs / "pg_isready", "-q", "-U", "kinghall", "-h", self._folder]) == 0
        )


class Valkey(Server):
    def __init__(self, folder: Path) -> None:
        program = find("valkey-server", "redis-server")
        super().__init__([program, "--port", 0, "--unixsocket", folder / "bus", "--save", ""], folder, "bus")
        self.url = f"unix://{folder}/bus"


class Proxy(Server):
    """A request goes to the node that it names, from `n0` up, or else to the next in turn."""

    def __init__(self, folder: Path, address: str, node_ports: Sequence[int]) -> None:
        nodes = " ".join(f"server 127.0.0.1:{port} fail_timeout=2s;" for port in node_ports)
        named = " ".join(f"n{number} 127.0.0.1:{port};" for number, port in enumerate(node_ports))
        blanks = {"nodes": nodes, "by_name": named, "address": address}
        (folder / "nginx.conf").write_text(_NGINX % blanks)
        program = find("nginx", folders=[Path("/usr/sbin")])
        super().__init__([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, "")

    def _is_ready(self) -> bool:
        return (self._folder / "nginx.pid").exists()


def find(*names: str, folders: Sequence[Path] = ()) -> Path:
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, reversed(folders))])
    for name in names:
        if os.name == "posix" and (found := shutil.which(name, path=path)):
            return Path(found).resolve() if name == "initdb" else Path(found)
    raise MissingError(" or ".join(names))
