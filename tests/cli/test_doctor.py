import contextlib
import socket
import sqlite3
import urllib.request

import pytest

from tests.processes import kinghall


def faults(*flags):
    done = kinghall("doctor", "--host=127.0.0.1", *flags)
    lines = done.stdout.splitlines()
    found = [line for line in lines if not line.startswith("ok")]
    assert (len(lines), done.stderr, done.returncode) == (7, "", 1 if found else 0)
    return found


def test_an_empty_folder_and_a_running_hall_are_well_and_a_slow_clock_is_not(open_hall, tmp_path):
    assert faults("--port=0", "--data", tmp_path / "none") == []
    assert not (tmp_path / "none").exists()
    hall = open_hall()
    assert faults(f"--port={hall.port}", "--data", hall.data) == []
    visitor = urllib.request.Request(f"{hall.url}/api/session", b"", {"Origin": hall.url})
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(visitor).close()
    with contextlib.closing(sqlite3.connect(hall.data / "hall.sqlite3")) as database, database:
        database.execute("UPDATE sessions SET seen_ms = 4110000000000")
    [clock] = faults("--port=0", "--data", hall.data)
    assert "has seen 2100-" in clock


def test_each_fault_is_named_with_what_to_do(tmp_path):
    (tmp_path / "hall.sqlite3").write_bytes(b"junk" * 2000)
    (tmp_path / "hall.toml").write_text("nmae = 1")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = (f"--port={taken.getsockname()[1]}", "--data", tmp_path, "--config", tmp_path / "hall.toml")
        config, port, data = faults(*flags)
    assert ("nmae" in config, "--port" in port, "kinghall restore" in data) == (True, True, True)


@pytest.mark.parametrize(
    "flags",
    [
        ("--data=a-file",),
        ("--data=a-file/below",),
        ("--config=.",),
        ("--host=no such host",),
        ("--data=junk",),
        ("--database=nonsense",),
    ],
    ids=" ".join,
)
def test_no_failure_to_start_is_a_traceback(tmp_path, flags):
    (tmp_path / "a-file").touch()
    (tmp_path / "junk").mkdir()
    (tmp_path / "junk" / "hall.sqlite3").write_bytes(b"junk" * 2000)
    done = kinghall("serve", "--host=127.0.0.1", "--port=0", *flags, cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
