"""`kinghall migrate`"""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kinghall.language import say
from kinghall.world import HostError

if TYPE_CHECKING:
    from sqlalchemy import Connection


def migrate(
    source: Annotated[str, typer.Option("--from", metavar="DIR", help="The data folder of a stopped hall.")],
    target: Annotated[str, typer.Option("--to", metavar="URL", help="An empty PostgreSQL database.")],
) -> None:
    """Move a hall from SQLite to PostgreSQL, and audit both. The folder is kept, marked as moved."""
    from kinghall.store import folder, moving, remote

    data = Path(source.removeprefix("sqlite:///"))
    data = data.parent if data.name == folder.DATABASE_NAME else data
    if not (data / folder.DATABASE_NAME).is_file():
        raise HostError("There is no hall in {folder}. Name its data folder with --from.", folder=data)
    with (
        folder.own(data) as database,
        database.reader.begin() as old,
        ExitStack() as until_committed,
        remote.altering(target) as new,
    ):
        _audit(old, say("The hall"))
        rows = dict(moving.copy(old, new))
        _audit(new, say("The copy"))
        until_committed.enter_context(folder.moving_out(data))
    counts = {"players": rows["players"], "hands": rows["hands"], "rows": sum(rows.values())}
    print(say("Moved {players} players and {hands} hands, in {rows} rows.", **counts))
    print(say("Everything adds up in both. From now on, start the hall with --database."))


def _audit(connection: "Connection", name: str) -> None:
    from kinghall.history.audit import faults

    if found := list(faults(connection)):
        raise HostError("{name} fails its audit, so nothing was moved: {fault}", name=name, fault=found[0])
