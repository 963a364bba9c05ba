"""`kinghall serve`"""

import logging
import math
import re
from dataclasses import replace
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Annotated

import typer

from kinghall.cli import logs
from kinghall.cli.flags import DEFAULT_DATA, DEFAULT_HOST, DEFAULT_PORT, Config, Data, DatabaseUrl, Host, Port
from kinghall.world import HostError


def serve(
    host: Host = DEFAULT_HOST,
    port: Port = DEFAULT_PORT,
    data: Data = DEFAULT_DATA,
    config: Config = None,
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
    node: Annotated[
        str | None,
        typer.Option(metavar="NAME", envvar="KINGHALL_NODE", help="What the proxy calls this node."),
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(metavar="P", min=0, max=65535, help="Serve Prometheus metrics on this port.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(metavar="H", help="The address for metrics.")] = "127.0.0.1",
    log: Annotated[
        logs.Format, typer.Option(envvar="KINGHALL_LOG", help="The form of the log on standard error.")
    ] = "text",
) -> None:
    """Run the hall."""
    from kinghall.cli.opening import Opening
    from kinghall.config import settings

    if not (math.isfinite(pace) and 0 <= pace <= 100):
        raise HostError("--pace must be from 0 to 100, not {pace}.", pace=pace)
    if bus is not None and database is None:
        raise HostError("--bus needs --database: nodes cannot share SQLite.")
    if node is not None and not (bus and re.fullmatch(r"[a-z0-9-]{1,32}", node)):
        raise HostError("--node needs --bus, and a name of up to 32 small letters, digits and hyphens.")
    logs.start(log)
    chosen = settings.load(config)
    if allow_load is not None:
        chosen = replace(chosen, load_address=_one_address(allow_load))
        logging.warning("Limits are lifted for %s, and for anyone behind it.", chosen.load_address)
    metrics = None if metrics_port is None else (metrics_host, metrics_port)
    Opening(
        host=host,
        port=port,
        data=data,
        settings=chosen,
        pace=pace,
        database=database,
        bus=bus,
        node_name=node,
        metrics=metrics,
    ).run()


def _one_address(text: str) -> IPv4Address | IPv6Address:
    try:
        address = ip_address(text.strip())
    except ValueError:
        raise HostError(
            "--allow-load takes one IP address, like 127.0.0.1, not {text}.", text=repr(text)
        ) from None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
