"""Sessions. Only a token's hash is stored, so a copy of the database signs nobody in."""

import hashlib

from sqlalchemy import Connection, select

from kinghall.config.settings import Settings
from kinghall.players import guests, networks, persona
from kinghall.players.guests import Player
from kinghall.store.database import insert_new
from kinghall.store.schema import sessions
from kinghall.store.store import Store
from kinghall.world import World


class CrowdedError(Exception):
    """This network has made all the guests that it may today."""


class Sessions:
    def __init__(self, store: Store, world: World, settings: Settings) -> None:
        self._store = store
        self._world = world
        self._settings = settings

    async def player_id(self, token: str) -> str | None:
        query = select(sessions.c.player_id).filter_by(token_hash=hashed(token))
        player_id: str | None = await self._store.read(lambda connection: connection.scalar(query))
        return player_id

    async def enter(self, token: str, network: str) -> str:
        """Renew the token's session, or start one for a new guest. Returns the token to keep."""
        now_ms = self._world.clock.now_ms()
        renew = sessions.update().filter_by(token_hash=hashed(token)).values(seen_ms=now_ms)
        renewed = await self._store.write(lambda connection: connection.execute(renew).rowcount)
        return token if renewed else await self._admit_guest(network, now_ms)

    async def _admit_guest(self, network: str, now_ms: int) -> str:
        guest = Player(self._world.new_id(), persona.draw(self._world.random))
        token = self._world.random.randbytes(32).hex()

        def admit(connection: Connection) -> None:
            settings = self._settings
            guests.admit(connection, guest, settings.starting_gold, now_ms)
            times = {"created_ms": now_ms, "seen_ms": now_ms}
            if insert_new(connection, sessions, token_hash=hashed(token), player_id=guest.id, **times):
                today = networks.count(connection, settings.calendar.day(now_ms), network, "guests")
                if today > settings.rewards.caps.guests_per_network:
                    raise CrowdedError

        await self._store.write(admit)
        return token


def end(connection: Connection, token: str) -> bool:
    """Sign out. False, with nothing done, if this is the player's only way in."""
    player_id = connection.scalar(select(sessions.c.player_id).filter_by(token_hash=hashed(token)))
    held = connection.scalars(
        select(sessions.c.token_hash).filter_by(player_id=player_id).with_for_update()
    ).all()
    if len(held) == 1:
        return False
    connection.execute(sessions.delete().filter_by(token_hash=hashed(token)))
    return True


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
