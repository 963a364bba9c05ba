"""Sessions. Only a token's hash is stored, so a copy of the database signs nobody in."""

import hashlib

from sqlalchemy import Connection, select

from kinghall.players import guests, persona
from kinghall.players.guests import Player
from kinghall.store.database import insert_new
from kinghall.store.schema import sessions
from kinghall.store.store import Store
from kinghall.world import World


class Sessions:
    def __init__(self, store: Store, world: World, starting_gold: int) -> None:
        self._store = store
        self._world = world
        self._starting_gold = starting_gold

    async def player_id(self, token: str) -> str | None:
        query = select(sessions.c.player_id).filter_by(token_hash=_hashed(token))
        player_id: str | None = await self._store.read(lambda connection: connection.scalar(query))
        return player_id

    async def enter(self, token: str) -> str:
        """Renew the token's session, or start one for a new guest. Returns the token to keep."""
        now_ms = self._world.clock.now_ms()
        renew = sessions.update().filter_by(token_hash=_hashed(token)).values(seen_ms=now_ms)
        renewed = await self._store.write(lambda connection: connection.execute(renew).rowcount)
        return token if renewed else await self._admit_guest(now_ms)

    async def _admit_guest(self, now_ms: int) -> str:
        guest = Player(self._world.new_id(), persona.draw(self._world.random))
        token = self._world.random.randbytes(32).hex()

        def admit(connection: Connection) -> None:
            guests.admit(connection, guest, self._starting_gold, now_ms)
            times = {"created_ms": now_ms, "seen_ms": now_ms}
            insert_new(connection, sessions, token_hash=_hashed(token), player_id=guest.id, **times)

        await self._store.write(admit)
        return token


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
