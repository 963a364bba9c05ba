"""`kinghall audit`"""

import typer

from kinghall.cli.flags import DEFAULT_DATA, Data, DatabaseUrl, snapshot
from kinghall.language import say


def audit(data: Data = DEFAULT_DATA, database: DatabaseUrl = None) -> None:
    """Check that every coin is accounted for. Exits 1 and lists the faults if not."""
    from sqlalchemy import func, select

    from kinghall.history.audit import faults
    from kinghall.store import schema

    with snapshot(data, database) as connection:
        found = 0
        for fault in faults(connection):
            found += 1
            print(fault)
        players, postings, finished, unfinished = (
            connection.scalar(select(func.count()).select_from(table))
            for table in (schema.players, schema.postings, schema.hands, schema.open_hands)
        )
    verdict = say("Faults: {count}.", count=found) if found else say("Everything adds up.")
    counts = {"players": players, "postings": postings, "finished": finished, "open": unfinished}
    print(
        verdict,
        say("Players: {players}, postings: {postings}, hands: {finished} finished, {open} open.", **counts),
    )
    raise typer.Exit(1 if found else 0)
