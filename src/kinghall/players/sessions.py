"""Sessions. Only a token's hash is stored, so a copy of the database signs nobody in."""

import hashlib
import re

from msgspec import Struct
from sqlalchemy import Connection, bindparam, case, select

from kinghall.config.settings import Settings
from kinghall.players import accounts, browsers, guests, networks, persona
from kinghall.players.guests import Player
from kinghall.store.database import insert_new
from kinghall.store.schema import discarded, sessions
from kinghall.store.statement import Statement
from kinghall.store.store import Store
from kinghall.world import DeniedError, World

_ID_LENGTH = 16
_OF_TOKEN = sessions.c.token_hash == bindparam("hash")
_HOLDER = Statement(select(sessions.c.player_id).where(_OF_TOKEN))
# Never to an earlier time: a clock that was set back would make the player look long gone.
_SEEN = case((sessions.c.seen_ms > bindparam("now_ms"), sessions.c.seen_ms), else_=bindparam("now_ms"))
_RENEW = Statement(sessions.update().where(_OF_TOKEN).values(seen_ms=_SEEN, device=bindparam("using")))


class Session(Struct, frozen=True):
    id: str
    device: str
    created_ms: int
    seen_ms: int
    current: bool


class CrowdedError(Exception):
    """This network has made so many guests today that the next must wait."""

    def __init__(self, seconds: int) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class Sessions:
    def __init__(self, store: Store, world: World, settings: Settings) -> None:
        self._store = store
        self._world = world
        self._settings = settings

    async def player_id(self, token: str) -> str | None:
        return await self._store.read(lambda connection: _holder(connection, token))

    async def enter(self, token: str, network: str, device: str = "") -> str:
        """Renew the token's session, or start one for a new guest. Returns the token to keep."""
        now_ms = self._world.clock.now_ms()

        def renew(connection: Connection) -> int:
            return _RENEW.run(connection, hash=hashed(token), now_ms=now_ms, using=device)

        if token and await self._store.write(renew) > 0:
            return token
        return await self._admit_guest(network, device, now_ms)

    async def switch(self, token: str, player_id: str, device: str) -> str:
        """End this browser's session, and start a new one for the player."""
        fresh, now_ms = self._world.random.randbytes(32).hex(), self._world.clock.now_ms()

        def job(connection: Connection) -> None:
            if not guests.is_present(connection, player_id):
                raise DeniedError("no_such_player")
            before = _holder(connection, token)
            connection.execute(sessions.delete().filter_by(token_hash=hashed(token)))
            _start(connection, fresh, player_id, device, now_ms)
            connection.execute(discarded.delete().filter_by(player_id=player_id))
            _note_if_discarded(connection, before)

        await self._store.write(job)
        return fresh

    async def mark_browser(self, token: str, cookie: str) -> tuple[str | None, str]:
        """Note that the token's player uses this browser. Returns them, and the browser's cookie to keep."""
        if not re.fullmatch("[0-9a-f]{32}", cookie):
            cookie = self._world.random.randbytes(16).hex()
        now_ms = self._world.clock.now_ms()

        def job(connection: Connection) -> str | None:
            if player_id := _holder(connection, token):
                browsers.note(connection, player_id, hashed(cookie), now_ms)
            return player_id

        return await self._store.write(job), cookie

    async def _admit_guest(self, network: str, device: str, now_ms: int) -> str:
        guest = Player(self._world.new_id(), persona.draw(self._world.random))
        token = self._world.random.randbytes(32).hex()

        def admit(connection: Connection) -> None:
            settings = self._settings
            guests.admit(connection, guest, settings.starting_gold, now_ms)
            if _start(connection, token, guest.id, device, now_ms) and network != networks.LOAD:
                day, cap = settings.calendar.day(now_ms), settings.rewards.caps.guests_per_network
                networks.take_turn(connection, day, network, "guests", cap, now_ms)

        try:
            await self._store.write(admit)
        except DeniedError as denied:
            raise CrowdedError(int(denied.params["seconds"])) from None
        return token


def held(connection: Connection, player_id: str, token: str) -> list[Session]:
    rows = connection.execute(
        select(sessions).filter_by(player_id=player_id).order_by(sessions.c.seen_ms.desc())
    )
    return [
        Session(
            row.token_hash[:_ID_LENGTH],
            row.device or "",
            row.created_ms,
            row.seen_ms,
            row.token_hash == hashed(token),
        )
        for row in rows
    ]


def id_of(token: str) -> str:
    return hashed(token)[:_ID_LENGTH]


def end(connection: Connection, player_id: str, session_id: str) -> None:
    """Refused if it is a guest's only way in."""
    connection.execute(
        sessions.delete().filter_by(player_id=player_id).where(sessions.c.token_hash.startswith(session_id))
    )
    if _is_on_no_device(connection, player_id):
        raise DeniedError("only_session")


def hand_over(connection: Connection, token_hash: str, player_id: str) -> None:
    """The session becomes this player's."""
    before = _HOLDER.value(connection, hash=token_hash)
    connection.execute(sessions.update().filter_by(token_hash=token_hash).values(player_id=player_id))
    _note_if_discarded(connection, before)


def end_all(connection: Connection, player_id: str) -> None:
    connection.execute(sessions.delete().filter_by(player_id=player_id))


def _is_on_no_device(connection: Connection, guest_id: str) -> bool:
    return not held(connection, guest_id, "") and accounts.of(connection, guest_id) is None


def _note_if_discarded(connection: Connection, player_id: str | None) -> None:
    """Such a guest leaves the boards, but keeps everything in case they come back with a code."""
    if player_id is not None and _is_on_no_device(connection, player_id):
        insert_new(connection, discarded, player_id=player_id)


def _holder(connection: Connection, token: str) -> str | None:
    player_id: str | None = _HOLDER.value(connection, hash=hashed(token))
    return player_id


def _start(connection: Connection, token: str, player_id: str, device: str, now_ms: int) -> bool:
    row = {"player_id": player_id, "device": device, "created_ms": now_ms, "seen_ms": now_ms}
    return insert_new(connection, sessions, token_hash=hashed(token), **row)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
