"""Keeps this node's settings and sockets in step with what the console has stored, on any node."""

from typing import Any

from sqlalchemy import Connection

from kinghall.config.settings import Settings
from kinghall.hall import Hall
from kinghall.hosting import console_settings, door_keys
from kinghall.store.store import Store
from kinghall.world import Clock

LOOK_EVERY_MS = 5_000


class SettingsKeeper:
    def __init__(self, settings: Settings, store: Store, hall: Hall) -> None:
        self._settings = settings
        self._store = store
        self._hall = hall
        self._seen: tuple[dict[str, Any], int] = {}, 0

    async def refresh(self) -> None:
        """Pages dial again if they would be told something else now, or might not be let in."""
        stored, revoked = seen = await self._store.read(_look)
        if seen != self._seen:
            before = self._told_to_pages(), self._seen[1]
            self._seen = seen
            console_settings.apply(self._settings, stored)
            if before != (self._told_to_pages(), revoked):
                self._hall.redial_all()

    async def follow(self, clock: Clock) -> None:
        """Until cancelled."""
        while True:
            await clock.sleep(LOOK_EVERY_MS)
            await self.refresh()

    def _told_to_pages(self) -> object:
        settings = self._settings
        return settings.sign, settings.open_arenas, settings.has_rewards, settings.is_private


def _look(connection: Connection) -> tuple[dict[str, Any], int]:
    return console_settings.stored(connection), door_keys.count_revoked(connection)
