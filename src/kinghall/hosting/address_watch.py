"""Follows the hall's address on the home network, and tells the host when it has changed."""

import logging
from ipaddress import ip_address
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from kinghall.config.settings import Settings
from kinghall.hosting import address
from kinghall.hosting.local_name import LocalName
from kinghall.language import say
from kinghall.store import facts
from kinghall.store.store import Store
from kinghall.world import Clock

LOOK_EVERY_MS = 10_000

_ADDRESS_FACT, _MOVE_FACT = "lan_url", "lan_url_moved"

log = logging.getLogger(__name__)


class Move(Struct, frozen=True):
    old: str
    new: str


class AddressWatch:
    def __init__(self, lan_url: str, settings: Settings, store: Store) -> None:
        self.name = LocalName()
        self._lan_url = lan_url
        self._settings = settings
        self._store = store
        self._noted = ""

    async def look(self, url: str) -> None:
        """An address on no network is no move: the Wi-Fi may be down for a moment."""
        if url == self._noted or not (ip := _lan_ip(url)):
            return
        self._noted = url
        if move := await self._store.write(lambda connection: _note(connection, url)):
            warning = say(
                "The hall's address has changed from {old} to {new}. Print the poster again.",
                old=move.old,
                new=move.new,
            )
            log.warning("%s", warning, extra={"event": "address_changed", "ip": ip})

    async def follow(self, clock: Clock) -> None:
        """Until cancelled."""
        try:
            while True:
                await self.look(url := address.current(self._lan_url))
                if (ip := _lan_ip(url)) and ":" not in ip:
                    await self.name.announce(
                        self._settings.local_name, ip, urlsplit(url).port or 80, address.own_ips()
                    )
                await clock.sleep(LOOK_EVERY_MS)
        finally:
            await self.name.close()


def unseen_move(connection: Connection) -> Move | None:
    kept = facts.get(connection, _MOVE_FACT)
    return None if kept is None else msgspec.json.decode(kept, type=Move)


def see_move(connection: Connection) -> None:
    facts.put(connection, _MOVE_FACT, None)


def _note(connection: Connection, url: str) -> Move | None:
    old, unseen = facts.get(connection, _ADDRESS_FACT), unseen_move(connection)
    facts.put(connection, _ADDRESS_FACT, url)
    if old is None or old == url:
        return None
    move = Move(unseen.old if unseen else old, url)
    facts.put(connection, _MOVE_FACT, None if move.old == url else msgspec.json.encode(move).decode())
    return Move(old, url)


def _lan_ip(url: str) -> str | None:
    try:
        ip = ip_address(urlsplit(url).hostname or "")
    except ValueError:  # a name does not change
        return None
    return None if ip.is_loopback else str(ip)
