"""`kinghall backup` and `kinghall restore`"""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from kinghall.cli.flags import DEFAULT_DATA, Data, DatabaseUrl
from kinghall.language import say
from kinghall.world import HostError

Archive: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE", help="The backup, a zip file.")]


def backup(file: Archive, data: Data = DEFAULT_DATA, database: DatabaseUrl = None) -> None:
    """Copy the hall as it is at one moment, with its secret and its app's key. People may go on playing."""
    from kinghall.store import folder

    if database is not None:
        raise HostError(
            "Back PostgreSQL up with: pg_dump --format=custom --file=FILE URL. Copy the data folder too."
        )
    folder.back_up(data, file)
    print(
        say(
            "Backed {folder} up to {file}. It holds the host's secret, so keep it private.",
            folder=data,
            file=file,
        )
    )


def restore(
    file: Archive,
    data: Data = DEFAULT_DATA,
    replace: Annotated[bool, typer.Option("--replace", help="Set aside the hall that is there.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Bring a backup back, into a folder where no hall is running."""
    from kinghall.store import folder

    if database is not None:
        raise HostError("Restore PostgreSQL into an empty database with: pg_restore --dbname=URL FILE")
    if aside := folder.restore(file, data, replace=replace):
        print(say("What was there is now in {folder}.", folder=aside))
    print(
        say(
            "Restored {file} to {folder}. Hands that were open go on when the hall starts.",
            file=file,
            folder=data,
        )
    )
