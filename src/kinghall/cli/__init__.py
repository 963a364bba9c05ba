"""The `kinghall` command. Commands import the server only when run, so that the referee starts quickly."""

import io
import sys

import typer

from kinghall.cli.advise import advise
from kinghall.cli.apk import apk
from kinghall.cli.arena import arena
from kinghall.cli.audit import audit
from kinghall.cli.backup import backup, restore
from kinghall.cli.config import config
from kinghall.cli.desktop import desktop
from kinghall.cli.doctor import doctor
from kinghall.cli.export import export
from kinghall.cli.import_ import import_
from kinghall.cli.loadtest import loadtest
from kinghall.cli.migrate import migrate
from kinghall.cli.replay import replay
from kinghall.cli.serve import serve
from kinghall.cli.verify import verify
from kinghall.world import HostError

app = typer.Typer(
    help="Kinghall: a card hall that anyone can host. Gold is play money.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    serve,
    desktop,
    doctor,
    config,
    replay,
    import_,
    advise,
    verify,
    arena,
    audit,
    export,
    backup,
    restore,
    migrate,
    loadtest,
    apk,
):
    app.command(command.__name__.rstrip("_"))(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows console takes any text, but a pipe would be given the code page.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace"
            )
    try:
        app(prog_name="kinghall")
    except (HostError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
