"""What a command under `sudo` makes in a data folder must belong to the folder's owner, who runs the hall."""

import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def hand_back(folder: Path, names: Iterable[str]) -> None:
    """These entries of the folder, and all within them. No link is followed: the owner can plant one."""
    if sys.platform == "win32" or os.geteuid() != 0 or not folder.is_dir():
        return
    owner, names = folder.stat(), set(names)
    for depth, (_, folders, files, parent) in enumerate(os.fwalk(folder.resolve())):
        if depth == 0:
            folders[:], files = ([name for name in some if name in names] for some in (folders, files))
        for name in (*folders, *files):
            with suppress(FileNotFoundError):  # a running hall's files come and go
                found = os.stat(name, dir_fd=parent, follow_symlinks=False)
                if found.st_uid == 0 and (stat.S_ISDIR(found.st_mode) or found.st_nlink == 1):
                    os.chown(name, owner.st_uid, owner.st_gid, dir_fd=parent, follow_symlinks=False)
