"""What a process has used, as Linux counts it."""

import os
import re
from pathlib import Path


def cpu_seconds(pid: int) -> float:
    """User and system time, with that of its children, living and dead."""
    process = Path(f"/proc/{pid}")
    try:
        ticks = sum(map(int, (process / "stat").read_text().rpartition(")")[2].split()[11:15]))
    except OSError:
        return 0
    return ticks / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, _children(pid)))


def megabytes(pid: int, figure: str = "VmRSS") -> float:
    return int(re.findall(rf"{figure}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


def most_megabytes(pid: int) -> float:
    """Its own peak and its children's, added up."""
    return megabytes(pid, "VmHWM") + sum(map(most_megabytes, _children(pid)))


def _children(pid: int) -> list[int]:
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(")")[2].split()[1]) == pid:
                found.append(int(stat.parent.name))
        except OSError:
            continue
    return found
