"""Running programs, and skipping work whose inputs have not changed. Standard library only."""

import hashlib
import shlex
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Run a program, and stop with one line if it fails."""
    words = [str(word) for word in command]
    status = subprocess.run(words, cwd=cwd, env=env, check=False).returncode
    if status:
        raise SystemExit(f"Failed with status {status}: {shlex.join(words)}")


class Stamp:
    """Remembers the files from which something was last made."""

    def __init__(self, path: Path, inputs: Iterable[Path]) -> None:
        self._path = path
        digest = hashlib.sha256()
        for file in sorted(inputs):
            digest.update(str(file).encode() + b"\0" + file.read_bytes())
        self._digest = digest.hexdigest()

    def is_fresh(self) -> bool:
        return self._path.is_file() and self._path.read_text() == self._digest

    def save(self) -> None:
        self._path.write_text(self._digest)
