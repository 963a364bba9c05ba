"""`kinghall import`"""

import json
from typing import Annotated

import typer

from kinghall.games.registry import GAMES
from kinghall.games.rules import MalformedError
from kinghall.world import HostError

MOST_BYTES = 32_000_000


def import_(
    file: Annotated[typer.FileBinaryRead, typer.Argument(metavar="FILE", help="Or - for standard input.")],
) -> None:
    """Print a hand record for each game in a PGN or XQF file, or in a list of moves."""
    if len(data := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise HostError("{file} is over {megabytes} MB.", file=file.name, megabytes=MOST_BYTES // 10**6)
    [importing], faults = [game.importing for game in GAMES.values() if game.importing], 0
    try:
        for game in importing.each(data):
            faults += isinstance(game, MalformedError)
            print(json.dumps({"error": str(game)} if isinstance(game, MalformedError) else game.record))
    except MalformedError as error:
        raise HostError("{where}: {error}", where=file.name, error=error) from None
    raise typer.Exit(2 if faults else 0)
