"""A data folder that several nodes, or several users, work in."""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Barrier

import pytest

from kinghall.store import folder
from kinghall.world import HostError

HALLS_USER = 4321
as_root = pytest.mark.skipif(
    os.name != "posix" or os.geteuid() != 0, reason="sudo, which only root can stage"
)


def test_nodes_that_start_together_get_one_secret(tmp_path):
    together = Barrier(8)

    def start(data):
        together.wait()
        return folder.host_secret(data)

    with ThreadPoolExecutor(8) as nodes:
        for attempt in range(30):
            data = tmp_path / str(attempt)
            assert set(nodes.map(start, [data] * 8)) == {folder.host_secret(data)}


@contextmanager
def as_the_halls_user():
    os.seteuid(HALLS_USER)
    try:
        yield
    finally:
        os.seteuid(0)


@as_root
def test_a_backup_names_a_key_that_it_cannot_read_and_takes_it_once_it_is_handed_back():
    with tempfile.TemporaryDirectory() as scratch:  # pytest's own folder is closed to other users
        data, key = Path(scratch), Path(scratch, "android", "signing-key.p12")
        os.chown(data, HALLS_USER, HALLS_USER)
        with folder.own(data):
            pass
        key.parent.mkdir(mode=0o700)
        key.write_bytes(b"a key")
        with as_the_halls_user(), pytest.raises(HostError, match=r"signing-key\.p12 belongs to another user"):
            folder.back_up(data, data / "backup.zip")
        folder.hand_back(data)
        with as_the_halls_user():
            folder.back_up(data, data / "backup.zip")

        folder.restore(data / "backup.zip", data, replace=True)
        assert key.read_bytes() == b"a key"
        assert {path.stat().st_uid for path in data.rglob("*")} == {HALLS_USER}


@as_root
def test_nothing_is_handed_over_but_the_halls_own_files(tmp_path):
    data, outside = tmp_path / "data", tmp_path / "outside"
    (data / "android").mkdir(parents=True)
    os.chown(data, HALLS_USER, HALLS_USER)
    for path in (outside, data / "notes.txt"):
        path.touch()
    (data / "android" / "soft").symlink_to(outside)
    (data / "android" / "hard").hardlink_to(outside)
    folder.hand_back(data)
    assert [path.stat().st_uid for path in (outside, data / "notes.txt", data / "android")] == [
        0,
        0,
        HALLS_USER,
    ]
