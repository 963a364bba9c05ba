"""Where a hall is running, as the process that started it knows."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Premises:
    lan_url: str
    data: Path
    owns_data: bool = False  # its database is in that folder, and it is the only node
    # Stops the hall, puts this checked backup in its place, and starts again.
    restore: Callable[[Path], None] | None = None
