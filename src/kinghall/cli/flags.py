"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

DEFAULT_DATA = Path("kinghall-data")

Data: TypeAlias = Annotated[Path, typer.Option(metavar="DIR", help="The folder of the hall's data.")]
