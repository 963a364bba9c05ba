"""Announces NAME.local on the home network, so that the hall has an address that outlasts its number."""

import logging
from collections.abc import Sequence

from zeroconf import AddressResolverIPv4, Error, IPVersion, ServiceInfo  # type: ignore[attr-defined]
from zeroconf.asyncio import AsyncZeroconf

from kinghall.language import say

ASK_MS = 1_500

log = logging.getLogger(__name__)


class LocalName:
    def __init__(self) -> None:
        self.url: str | None = None  # while it is announced
        self._wanted: tuple[str, str, int] | None = None
        self._zeroconf: AsyncZeroconf | None = None

    async def announce(self, name: str, ip: str, port: int, own_ips: Sequence[str] = ()) -> None:
        """In place of any earlier name, and on the network of that address only. An empty name is none."""
        if self._wanted == (name, ip, port):
            return
        await self.close()
        self._wanted, server = (name, ip, port), f"{name}.local."
        if not name:
            return
        try:
            self._zeroconf = zeroconf = AsyncZeroconf(interfaces=[ip], ip_version=IPVersion.V4Only)
            holder = AddressResolverIPv4(server)
            await holder.async_request(zeroconf.zeroconf, ASK_MS)
            if set(holder.parsed_addresses()) - {ip, *own_ips}:
                log.warning(
                    "%s", say("Another device is called {name}.local. Choose another local_name.", name=name)
                )
                return
            info = ServiceInfo(
                "_http._tcp.local.", f"{name}._http._tcp.local.", port, parsed_addresses=[ip], server=server
            )
            await (await zeroconf.async_register_service(info, allow_name_change=True))
            self.url = f"http://{name}.local:{port}"
        except (OSError, RuntimeError, Error) as error:
            log.warning("%s", say("Cannot announce {name}.local: {error}", name=name, error=error))

    async def close(self) -> None:
        self.url, self._wanted, zeroconf, self._zeroconf = None, None, self._zeroconf, None
        if zeroconf is not None:
            await zeroconf.async_close()
