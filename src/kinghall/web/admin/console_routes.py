"""What all the console's routes do: show a screen, or make a change and log it."""

import hashlib
import logging
from collections.abc import Callable
from typing import TypeVar

import msgspec
from aiohttp import web
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.hall import Hall
from kinghall.store import host_log
from kinghall.store.host_log import Change
from kinghall.store.store import Store
from kinghall.web.admin import changes
from kinghall.web.replies import reply
from kinghall.world import World

T = TypeVar("T")

ID = "{id:[a-z0-9]{1,32}}"
BEFORE = "{before:[0-9]{1,18}}"

log = logging.getLogger(__name__)


class ConsoleRoutes:
    def __init__(self, store: Store, world: World, hall: Hall) -> None:
        self._store = store
        self._world = world
        self._hall = hall

    async def _show(self, screen: Callable[[Connection, int], object]) -> web.Response:
        now_ms = self._world.clock.now_ms()
        return reply(await self._store.read(lambda connection: screen(connection, now_ms)))

    async def _change(
        self, make: Callable[[Connection, T, str, int], Change], asked: T, key: str | None = None
    ) -> web.Response:
        """The change and its line of the log are one transaction. One change stands for each key."""
        first_id, now_ms = key or self._world.new_id(), self._world.clock.now_ms()
        digest = hashlib.sha256(msgspec.json.encode(asked)).hexdigest()[:16]

        def job(connection: Connection) -> Change:
            change_id, earlier = first_id, None
            while line := host_log.find(connection, change_id):
                change_id, earlier = _id_after(change_id), line
            if earlier and earlier.change.request == digest:
                return earlier.change
            if earlier and not earlier.undone:  # its reply was lost, and the host has corrected the form
                undo = changes.Undo(earlier.change.id, getattr(asked, "reason", ""))
                host_log.note(
                    connection, changes.undo(connection, undo, _id_after(f"undo {undo.id}"), now_ms)
                )
            change = replace(make(connection, asked, change_id, now_ms), request=digest)
            host_log.note(connection, change)
            return change

        change = await self._store.write(job)
        fields = {
            "event": "host_change",
            "change": change.id,
            "action": change.action,
            "undoes": change.undoes,
        }
        log.info("The host %s: %s", "undid" if change.undoes else "did", change.action, extra=fields)
        if not change.action.startswith(("dismiss", "hand_back")):
            for player_id in change.player_ids:
                self._hall.redial(player_id)
        return reply(change)


def _id_after(change_id: str) -> str:
    return hashlib.sha256(change_id.encode()).hexdigest()[:16]
