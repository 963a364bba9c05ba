"""No container can be run here. This runs the image's commands with its environment, as an unknown user."""

import json
import os
import re
import stat
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.hosting.tunnels import Listening, free_ports
from tests.processes import KINGHALL, ROOT
from tests.sockets import Guest

DOCKERFILE = (ROOT / "deploy" / "Dockerfile").read_text()
COMPOSE = (ROOT / "deploy" / "compose.nas.yaml").read_text()
# It may read this checkout, wherever that is, and write only what any user may.
STRANGER = ["setpriv", "--reuid=54321", "--regid=54321", "--clear-groups"]
STRANGER += ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]


@pytest.fixture
def volume():
    """Not under `tmp_path`, which only this user may enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.mark.real_time
async def test_any_user_serves_from_one_volume_with_settings_by_environment(tmp_path, volume):
    volume.chmod(int(re.search(r"install -d -m (\d+) /data", DOCKERFILE)[1], 8))
    [port] = free_ports(1)
    named = dict(re.findall(r"^ENV (KINGHALL_\w+)=(.*)", DOCKERFILE, re.M))
    named |= dict(re.findall(r'^ {6}([A-Z_]+): "?([^"\n]*)', COMPOSE, re.M))
    assert named.keys() == {"KINGHALL_DATA", "KINGHALL_LISTEN_PORT", "LANG"}
    named |= {"KINGHALL_DATA": volume, "KINGHALL_LISTEN_PORT": port, "KINGHALL_LISTEN_HOST": "127.0.0.1"}
    named |= {"KINGHALL_NAME": "群晖棋牌", "HOME": "/nonexistent"}
    inside = [*(STRANGER if os.geteuid() == 0 else []), "env", "-i", *(f"{k}={v}" for k, v in named.items())]
    _, *check = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", DOCKERFILE)[1])

    def is_healthy():
        return (
            subprocess.run([*inside, sys.executable, *check], capture_output=True, check=False).returncode
            == 0
        )

    assert not is_healthy()
    hall = Listening(
        [*inside, *KINGHALL, *json.loads(re.search(r"\nCMD (.*)", DOCKERFILE)[1]), "--pace=0"], tmp_path, port
    )
    hall.start()
    try:
        async with Guest(SimpleNamespace(url=f"http://127.0.0.1:{port}")) as guest:
            assert is_healthy()
            assert "<title>群晖棋牌" in await (await guest.http.get("/")).text()
            await guest.sit()
            await guest.have_played_out()
    finally:
        hall.stop()
    assert hall.process.returncode == 0
    assert "请打开下面的链接" in (tmp_path / "log").read_text("utf-8")
    assert {stat.S_IMODE(file.stat().st_mode) & 0o077 for file in volume.iterdir()} == {0}
