"""Daily counts for each network, so that making fresh guests gains little."""

from datetime import date
from ipaddress import IPv6Address, ip_address, ip_network

from sqlalchemy import Connection, select

from kinghall.store.database import add_to, put_row
from kinghall.store.schema import network_counts
from kinghall.world import DeniedError

PAUSE_MS = 30_000  # between two, past a cap
LOAD = "load"  # stands for the network of the one address that `--allow-load` names


def network_of(address: str) -> str:
    """One IPv4 address, or the /64 that a single IPv6 household is given."""
    parsed = ip_address(address)
    if not isinstance(parsed, IPv6Address):
        return str(parsed)
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))


def counted(connection: Connection, day: date, network: str, name: str) -> int:
    row = select(network_counts.c.value).filter_by(day=day.isoformat(), network=network, name=name)
    return connection.scalar(row) or 0


def count(connection: Connection, day: date, network: str, name: str) -> int:
    """Add one, and return the total."""
    add_to(connection, network_counts, "value", 1, day=day.isoformat(), network=network, name=name)
    return counted(connection, day, network, name)


def take_turn(connection: Connection, day: date, network: str, name: str, cap: int, now_ms: int) -> None:
    """Count one. Past the cap they are spaced out, and `DeniedError` says for how long."""
    if (total := count(connection, day, network, name)) < cap:
        return
    last = f"{name}, last at"
    wait_ms = counted(connection, day, network, last) + PAUSE_MS - now_ms
    if total > cap and 0 < wait_ms <= 2 * PAUSE_MS:  # longer only after the clock was set back
        raise DeniedError("network_cap", seconds=-(-wait_ms // 1000))
    put_row(connection, network_counts, day=day.isoformat(), network=network, name=last, value=now_ms)


def forget_before(connection: Connection, day: date) -> None:
    """Addresses are kept no longer than the caps need them."""
    connection.execute(network_counts.delete().where(network_counts.c.day < day.isoformat()))
