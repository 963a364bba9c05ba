"""Flags that several commands share."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

if TYPE_CHECKING:
    from sqlalchemy import Connection

DEFAULT_DATA = Path("kinghall-data")
DEFAULT_HOST, DEFAULT_PORT = "0.0.0.0", 8888

Data: TypeAlias = Annotated[
    Path, typer.Option(metavar="DIR", envvar="KINGHALL_DATA", help="The folder of the hall's data.")
]
Config: TypeAlias = Annotated[
    Path | None, typer.Option(metavar="FILE", envvar="KINGHALL_CONFIG", help="A TOML file of settings.")
]
# Not KINGHALL_PORT, which Kubernetes sets for a service of that name.
Host: TypeAlias = Annotated[
    str, typer.Option(metavar="H", envvar="KINGHALL_LISTEN_HOST", help="The address to listen on.")
]
Port: TypeAlias = Annotated[
    int,
    typer.Option(metavar="P", envvar="KINGHALL_LISTEN_PORT", min=0, max=65535, help="0 takes any free port."),
]
DatabaseUrl: TypeAlias = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="KINGHALL_DATABASE", help="A PostgreSQL database, in place of SQLite."
    ),
]


def snapshot(data: Path, database: str | None) -> AbstractContextManager["Connection"]:
    """The hall that the two flags name, as it is at one moment."""
    from kinghall.store import folder, remote

    return folder.snapshot(data) if database is None else remote.snapshot(database)
