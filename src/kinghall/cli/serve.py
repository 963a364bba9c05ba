"""`kinghall serve`"""

import asyncio
import io
import logging
import math
import signal
import sys
from contextlib import nullcontext
from dataclasses import replace
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kinghall.cli import logs, process
from kinghall.cli.flags import DEFAULT_DATA, Data, DatabaseUrl
from kinghall.world import HostError, World

if TYPE_CHECKING:
    from kinghall.cluster.node import Node
    from kinghall.store.database import Database


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="0 takes any free port.")] = 8888,
    data: Data = DEFAULT_DATA,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="A TOML file of settings.")] = None,
    pace: Annotated[
        float, typer.Option(metavar="X", help="Scales the pauses for the eye; 0 removes them.")
    ] = 1,
    allow_load: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="For a load test: lifts the limits for this IP address alone."),
    ] = None,
    database: DatabaseUrl = None,
    bus: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="KINGHALL_BUS", help="Valkey or Redis, to join other nodes."),
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(metavar="P", min=0, max=65535, help="Serve Prometheus metrics on this port.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(metavar="H", help="The address for metrics.")] = "127.0.0.1",
    log: Annotated[logs.Format, typer.Option(help="The form of the log on standard error.")] = "text",
) -> None:
    """Run the hall."""
    from kinghall import app
    from kinghall.config import settings
    from kinghall.hall import Hall
    from kinghall.store import folder, remote
    from kinghall.web import address

    if not (math.isfinite(pace) and 0 <= pace <= 100):
        raise HostError(f"--pace must be from 0 to 100, not {pace}.")
    if bus is not None and database is None:
        raise HostError("--bus needs --database: nodes cannot share SQLite.")
    logs.start(log)
    chosen = settings.load(config)
    if allow_load is not None:
        chosen = replace(chosen, load_address=_one_address(allow_load))
        logging.warning("Limits are lifted for %s, and for anyone behind it.", chosen.load_address)

    halls: list[Hall] = []  # the one that is open

    async def run() -> None:
        stop = _stop_on_signal()
        urls = address.urls(host, listener.getsockname()[1])
        while not stop.is_set():
            world = World()
            node = None if database is None else _node(opened, bus, world)
            async with (
                app.running(opened, chosen, world, pace, node=node) as parts,
                app.serving(parts, listener, urls[0], data, metrics),
            ):
                halls[:] = [parts.hall]
                if metrics is not None:
                    print(f"Metrics are on {metrics_host} port {metrics.getsockname()[1]}, under /metrics")
                _announce([chosen.public_url, *urls] if chosen.public_url else urls, host, data)
                await (stop.wait() if node is None else _either(stop, node.lost))
            if not stop.is_set():
                logging.warning(
                    "This node was silent too long, and was taken over. It joins again as a new one."
                )

    owning = folder.own(data) if database is None else remote.own(database)
    with (
        owning as opened,
        address.listen(host, port) as listener,
        nullcontext()
        if metrics_port is None
        else address.listen(metrics_host, metrics_port, "--metrics-port") as metrics,
    ):
        process.run(run(), lambda: sum(hall.count_actors() for hall in halls))


def _node(database: "Database", bus: str | None, world: World) -> "Node":
    from kinghall.store.remote import NEEDS_EXTRA

    try:
        from kinghall.cluster.node import Node
    except ImportError:
        raise HostError(NEEDS_EXTRA) from None
    return Node(database, bus, world)


async def _either(*events: asyncio.Event) -> None:
    waits = [asyncio.create_task(event.wait()) for event in events]
    await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    for wait in waits:
        wait.cancel()


def _one_address(text: str) -> IPv4Address | IPv6Address:
    try:
        address = ip_address(text.strip())
    except ValueError:
        raise HostError(f"--allow-load takes one IP address, like 127.0.0.1, not {text!r}.") from None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _stop_on_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        else:
            loop.add_signal_handler(number, stop.set)
    return stop


def _announce(urls: list[str], host: str, data: Path) -> None:
    import segno

    from kinghall.store.folder import SECRET_NAME

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    print(f"Kinghall is open at {urls[0]}")
    for url in urls[1:]:
        print(f"            also at {url}")
    if host != "127.0.0.1" and urls[0].startswith("http://127.0.0.1:"):  # in a container, or on no network
        print(
            "The hall cannot see an address that a phone could reach. Open it at this computer's address on"
        )
        print("your network and press 扫码同玩 for a QR code, or set public_url.")
    else:
        print("Scan this with a phone on the same network:")
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    print(f"The host's console is {urls[0]}/admin, and its secret is in {data.resolve() / SECRET_NAME}")
    print(f"Data is kept in {data.resolve()}. Ctrl-C closes the hall.", flush=True)
