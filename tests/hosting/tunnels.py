"""A rented server on loopback: a real sshd, `ssh -R` and Caddy, run from the console's own recipes."""

import getpass
import os
import shlex
import socket
import subprocess
from pathlib import Path

from tools.servers import Server, find

# Caddy's own authority signs for an IP address. Nothing is installed, and no other port is opened.
_CADDY_OPTIONS = """{
admin off
skip_install_trust
auto_https disable_redirects
default_bind 127.0.0.1
storage file_system %s
}
"""


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [one.getsockname()[1] for one in sockets]
    for one in sockets:
        one.close()
    return ports


class Listening(Server):
    def __init__(self, command, folder, port):
        super().__init__(command, folder, "")
        self._port = port

    def _is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0


class Sshd(Listening):
    def __init__(self, folder, port):
        program = find("sshd", folders=[Path("/usr/sbin")])
        for key in ("host", "client"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)  # its package leaves this to the service
        options = {
            "ListenAddress": f"127.0.0.1:{port}",
            "HostKey": folder / "host",
            "AuthorizedKeysFile": folder / "client.pub",
            "StrictModes": "no",
            "PidFile": "none",
            "PasswordAuthentication": "no",
            "UsePAM": "yes",  # without it, a user with no password counts as locked
        }
        flags = [f"-o{name}={value}" for name, value in options.items()]
        super().__init__([program, "-D", "-e", "-f", os.devnull, *flags], folder, port)
        self.key, self.user = folder / "client", getpass.getuser()


class Tunnel(Listening):
    def __init__(self, folder, command, sshd, port):
        ssh, *arguments = shlex.split(command)
        trusting = (f"-oUserKnownHostsFile={folder}/known", "-oStrictHostKeyChecking=accept-new")
        super().__init__([find(ssh), "-F", os.devnull, "-i", sshd.key, *trusting, *arguments], folder, port)


class Caddy(Listening):
    def __init__(self, folder, caddyfile, port, storage):
        (folder / "Caddyfile").write_text(_CADDY_OPTIONS % storage + caddyfile)
        own_folders = (f"XDG_CONFIG_HOME={folder}", f"XDG_DATA_HOME={folder}")
        super().__init__(["env", *own_folders, find("caddy"), "run"], folder, port)
        self._storage = storage
        self.root = storage / "pki/authorities/local/root.crt"

    def _is_ready(self):
        return super()._is_ready() and any(self._storage.glob("certificates/*/*/*.json"))
