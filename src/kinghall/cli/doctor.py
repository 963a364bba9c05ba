"""`kinghall doctor`"""

import typer

from kinghall.cli.flags import DEFAULT_DATA, DEFAULT_HOST, DEFAULT_PORT, Config, Data, DatabaseUrl, Host, Port
from kinghall.language import say


def doctor(
    host: Host = DEFAULT_HOST,
    port: Port = DEFAULT_PORT,
    data: Data = DEFAULT_DATA,
    config: Config = None,
    database: DatabaseUrl = None,
) -> None:
    """Check the port, addresses, disk, clock, data and workers, and say what to do."""
    from kinghall.hosting.doctor import Patient, examine

    faults = 0
    for is_well, line in examine(Patient(host, port, data, config, database)):
        faults += not is_well
        print(say("ok    {line}", line=line) if is_well else say("FAULT {line}", line=line), flush=True)
    raise typer.Exit(1 if faults else 0)
