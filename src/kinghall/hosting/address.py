"""The port that the hall listens on, and the addresses at which a phone can reach it."""

import errno
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr

from kinghall.world import HostError

_VIRTUAL = (
    *("docker", "podman", "br-", "bridge", "veth", "lxc", "lxd", "incus", "cni", "flannel", "cali"),
    *("virbr", "vmnet", "vmenet", "vbox", "virtual", "vmware", "hyper-v", "parallels", "vnic", "wsl"),
    *("tun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "vpn"),
)
_CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
_CONTAINER_POOLS = tuple(map(ip_network, ("172.16.0.0/12", "10.88.0.0/15", "10.0.2.0/24")))
_EVERYWHERE = ("0.0.0.0", "", "::")


def listen(host: str, port: int, flag: str = "--port") -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()  # a phone on the LAN comes by IPv4
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise HostError(
                "Port {port} is in use. Stop what is using it, or choose another {flag}.",
                port=port,
                flag=flag,
            ) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise HostError(
            "Cannot listen on {host} port {port}: {cause}.", host=host, port=port, cause=cause
        ) from None


def urls(host: str, port: int) -> list[str]:
    """The likeliest to work from a phone first."""
    hosts = [host]
    if host in _EVERYWHERE:
        adapters = [(name, ip) for name, ip in _adapters() if host == "::" or ":" not in ip]
        hosts = [ip for ip in ranked(adapters) if not is_a_containers(ip)] or ["127.0.0.1"]
    return [f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in hosts]


def current(url: str) -> str:
    """One of `urls`, or the best of them now if the machine has since lost that address."""
    parts = urlsplit(url)
    with suppress(ValueError):  # a name does not change
        known = ip_address(parts.hostname or "")
        if not known.is_loopback and str(known) not in own_ips():
            return urls("0.0.0.0", parts.port or 80)[0]
    return url


def own_ips() -> list[str]:
    return [ip for _, ip in _adapters()]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Home networks before others, and those before bridges and VPNs. A bridge's own address ends in .1."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, ip = adapter
        virtual = any(word in name.lower() for word in _VIRTUAL)
        return (
            virtual,
            ":" in ip,
            ip.endswith(".1"),
            not ip.startswith("192.168."),
            not ip_address(ip).is_private,
        )

    addresses = ((ip, ip_address(ip)) for _, ip in sorted(adapters, key=rank))
    return [ip for ip, address in addresses if not address.is_loopback and not address.is_link_local]


def is_a_containers(ip: str) -> bool:
    """Nothing outside the container's machine can reach it."""
    return any(ip_address(ip) in pool for pool in _CONTAINER_POOLS) and any(
        map(Path.exists, _CONTAINER_MARKS)
    )


def _adapters() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
