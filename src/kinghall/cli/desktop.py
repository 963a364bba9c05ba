"""`kinghall desktop`, which is what a double click on the Windows package runs."""

import socket
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from kinghall.cli import logs
from kinghall.cli.flags import DEFAULT_PORT, Data
from kinghall.language import say
from kinghall.world import HostError

USUAL_DATA = Path(typer.get_app_dir("Kinghall", roaming=False))
CONFIG_NAME, PORT_NAME = "hall.toml", "port.txt"
PORTS_TRIED = 20


def desktop(
    data: Data = USUAL_DATA,
    quiet: Annotated[bool, typer.Option("--quiet", help="Open no browser.")] = False,
) -> None:
    """Run the hall with its data in your own folder, and open it in a browser."""
    from kinghall.cli.opening import Opening
    from kinghall.config import settings
    from kinghall.hosting import windows
    from kinghall.store import folder

    def show(page: str) -> None:
        if not quiet:
            webbrowser.open(page)

    logs.start("text")
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    last = (data / PORT_NAME).read_text().strip() if (data / PORT_NAME).is_file() else ""
    port = int(last) if last.isdecimal() and int(last) < 65_000 else DEFAULT_PORT
    if folder.is_in_use(data):
        print(say("The hall is open already, in another window."))
        return show(f"http://127.0.0.1:{port}/")
    if windows.starts_with_windows():  # after an upgrade, this folder's program is the one to start
        windows.start_with_windows(on=True)
    host = "::" if socket.has_dualstack_ipv6() else "0.0.0.0"
    (data / PORT_NAME).write_text(f"{(port := _free_port(host, port))}\n")
    chosen = settings.load(data / CONFIG_NAME if (data / CONFIG_NAME).is_file() else None)
    return Opening(host=host, port=port, data=data, settings=chosen, on_open=show).run()


def _free_port(host: str, usual: int) -> int:
    """Yesterday's if it can be, since that is on the poster."""
    from kinghall.hosting import address

    for port in range(usual, usual + PORTS_TRIED):
        try:
            address.listen(host, port).close()
        except HostError:
            continue
        return port
    return usual
