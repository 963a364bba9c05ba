"""The project's own `.venv`, with the pinned packages. Standard library only."""

import importlib.util
import os
import sys
from pathlib import Path

from tools.shell import ROOT, Stamp, run

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

_PIP_FLAGS = ("-qq", "--disable-pip-version-check", "--no-compile", "--require-hashes")
_LINK_SOURCE = (
    "import pathlib, sys, sysconfig;"
    "pathlib.Path(sysconfig.get_path('purelib'), 'kinghall.pth').write_text(sys.argv[1])"
)


def is_active() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def prepare(requirements: str) -> None:
    """Make the environment, and install `requirements/<name>.txt` if it has changed."""
    pins = ROOT / "requirements" / f"{requirements}.txt"
    stamp = Stamp(VENV / f"{requirements}.stamp", [pins])
    if PYTHON.exists() and stamp.is_fresh():
        return
    if not PYTHON.exists():
        if importlib.util.find_spec("ensurepip") is None:
            raise SystemExit("This Python cannot make environments. On Debian: apt install python3-venv")
        run(sys.executable, "-m", "venv", "--clear", VENV)
    print("Installing Python packages into .venv ...", file=sys.stderr, flush=True)
    run(PYTHON, "-m", "pip", "install", *_PIP_FLAGS, "-r", pins)
    run(PYTHON, "-c", _LINK_SOURCE, ROOT / "src")
    stamp.save()
