"""`kinghall config`"""

import sys
from pathlib import Path
from typing import Annotated

import typer


def config(
    check: Annotated[Path | None, typer.Option(metavar="FILE", help="Check this file instead.")] = None,
) -> None:
    """Print every setting with its default, as TOML to edit."""
    from kinghall.config import defaults, settings

    if check is None:
        sys.stdout.buffer.write(defaults.text().encode())
    else:
        settings.load(check)
        print("No mistakes found.")
