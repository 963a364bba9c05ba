"""`kinghall config`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from kinghall.language import say
from kinghall.world import HostError


def config(
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to this new file.")] = None,
    check: Annotated[Path | None, typer.Option(metavar="FILE", help="Check this file instead.")] = None,
) -> None:
    """Print every setting with its default commented out, as TOML to edit."""
    from kinghall.config import defaults, settings

    if check is not None and output is not None:
        raise HostError("Give either --output or --check.")
    if check is not None:
        settings.load(check)
        print(say("No mistakes found."))
    elif output is None:
        sys.stdout.buffer.write(defaults.commented_out().encode())
    else:
        try:
            with output.open("x", encoding="utf-8") as file:
                file.write(defaults.commented_out())
        except FileExistsError:
            raise HostError("{file} exists already. Choose a new file's name.", file=output) from None
        except OSError as error:
            raise HostError("Cannot write {file}: {cause}.", file=output, cause=error.strerror) from None
        print(say("Wrote {file}. Start the hall with: kinghall serve --config {file}", file=output))
