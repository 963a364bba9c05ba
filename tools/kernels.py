"""Compiling each game's `kernel` folder, with `cc` or else the compiler that comes as a wheel."""

import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.shell import ROOT, Stamp, run

GAMES = ROOT / "src" / "kinghall" / "games"
LIBRARY = "kernel.so"  # games/kernels.py loads it by this name on every system
SPARE_COMPILER = "ziglang"

# Fused multiply-adds would round differently on different processors, and a seed would give different moves.
PORTABLE = ("-ffp-contract=off", "-fno-math-errno", "-s")


def has_cc() -> bool:
    """One that works: macOS without its developer tools has a `cc` that only offers to install them."""
    # On Windows a `cc` links against libraries of its own, which Python would not find.
    if os.name == "nt" or shutil.which("cc") is None:
        return False
    trial = ["cc", "-fsyntax-only", "-x", "c", "-"]
    return (
        subprocess.run(trial, input=b"#include <stdlib.h>\n", capture_output=True, check=False).returncode
        == 0
    )


def needs_spare_compiler() -> bool:
    return bool(_stale()) and not (has_cc() or importlib.util.find_spec(SPARE_COMPILER))


def build() -> None:
    for source in _stale():
        print(f"Compiling the {source.parent.name} kernel ...", file=sys.stderr, flush=True)
        compile_into(source / LIBRARY, source, PORTABLE)
        _stamp(source).save()


def compile_into(library: Path, source: Path, more: Sequence[object], compiler: Sequence[str] = ()) -> None:
    flags = "-std=gnu11", "-O3", "-shared", "-fPIC", "-fvisibility=hidden", "-iquote", source
    # A running hall has the old file mapped, so that one is replaced and never written over.
    draft = library.with_name(f"draft-{os.getpid()}{library.suffix}")
    run(*(compiler or _compiler()), *flags, *sorted(source.glob("*.c")), *map(str, more), "-o", draft)
    draft.replace(library)


def _compiler() -> list[str]:
    if has_cc():
        return ["cc"]
    # Left to itself, Zig compiles for the processor that it runs on, and first builds a C library of its own.
    pythons_library = ["-nostdlib"] if sys.platform == "linux" else []
    return [sys.executable, "-m", SPARE_COMPILER, "cc", "-mcpu=baseline", *pythons_library]


def sources() -> list[Path]:
    return sorted({file.parent for file in GAMES.glob("*/kernel/*.c")})


def _stale() -> list[Path]:
    return [source for source in sources() if not ((source / LIBRARY).exists() and _stamp(source).is_fresh())]


def _stamp(source: Path) -> Stamp:
    return Stamp(source / "kernel.stamp", [*source.glob("*.[ch]"), *GAMES.glob("*.h"), Path(__file__)])
