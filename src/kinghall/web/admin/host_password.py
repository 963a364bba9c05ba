"""What proves that someone is the host: the secret in the data folder, or their own password."""

import hashlib
import hmac
import logging

from aiohttp import web
from sqlalchemy import Connection

from kinghall.players import credentials
from kinghall.players.throttle import Guess, Guesses, Throttle
from kinghall.store import facts
from kinghall.store.schema.host import host_sessions
from kinghall.store.store import Store, Thread
from kinghall.web.api.passwords import PATIENCE_MS
from kinghall.web.authenticator import Authenticator
from kinghall.world import Clock, DeniedError

_FACT = "host_password"

log = logging.getLogger(__name__)


class HostPassword:
    def __init__(self, secret: str, auth: Authenticator, store: Store, clock: Clock) -> None:
        self._secret = digest(secret)
        self._auth = auth
        self._store = store
        self._clock = clock
        self._hasher = Thread()
        self._guesses = Guesses(
            by_player=Throttle(clock, free_guesses=5, seconds_a_guess=60),
            by_network=Throttle(clock, free_guesses=20, seconds_a_guess=2),
        )

    def keyed(self, text: str) -> str:
        """A hash that every node can make, and that a new secret changes."""
        return hmac.digest(self._secret, digest(text), "sha256").hex()

    async def proves(self, request: web.Request, typed: str, *, is_known: bool = False) -> bool:
        """A browser that has signed in before never waits. Others wait their turn behind wrong guesses."""
        network, guess = self._auth.network(request), Guess([])
        if not is_known:
            guess = self._guesses.charge(await self._auth.holder(request), network, PATIENCE_MS)
            await self._clock.sleep(guess.wait_ms)
        if hmac.compare_digest(digest(typed.strip()), self._secret) or await self._is_password(typed):
            guess.refund()
            return True
        log.warning(
            "A wrong secret came from %s", network, extra={"event": "wrong_secret", "network": network}
        )
        return False

    async def hashed(self, password: str) -> str:
        if not credentials.is_acceptable(password):
            raise DeniedError("weak_password", shortest=credentials.SHORTEST_PASSWORD)
        return await self._hasher.run(lambda: credentials.hash_password(password))

    async def _is_password(self, typed: str) -> bool:
        kept = await self._store.read(lambda connection: facts.get(connection, _FACT))
        return kept is not None and await self._hasher.run(lambda: credentials.matches(kept, typed))


def keep(connection: Connection, password_hash: str) -> None:
    """It ends every session of the console."""
    facts.put(connection, _FACT, password_hash)
    connection.execute(host_sessions.delete())


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()
