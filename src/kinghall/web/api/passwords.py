"""Checking a password, with guessing slowed and honest neighbours not."""

from aiohttp import web

from kinghall.players import browsers, credentials
from kinghall.players.accounts import Account
from kinghall.players.throttle import Guess, Guesses, Throttle
from kinghall.store.store import Store, Thread
from kinghall.web.authenticator import Authenticator
from kinghall.world import Clock, DeniedError

PATIENCE_MS = 8_000  # a page waits for 12 s


class Passwords:
    def __init__(self, auth: Authenticator, store: Store, clock: Clock) -> None:
        self._auth = auth
        self._store = store
        self._clock = clock
        self._guesses = Guesses(
            by_player=Throttle(clock, free_guesses=20, seconds_a_guess=60),
            by_network=Throttle(clock, free_guesses=2_000, seconds_a_guess=2),
        )
        self._by_username = Throttle(clock, free_guesses=10, seconds_a_guess=600)
        self._hasher = Thread()  # one at a time: each hash takes 64 MB

    async def hashed(self, password: str) -> str:
        return await self._hasher.run(lambda: credentials.hash_password(password))

    async def guess(self, request: web.Request) -> Guess:
        """Past the network's limit, the request waits its turn."""
        guess = self._guesses.charge(
            await self._auth.holder(request), self._auth.network(request), PATIENCE_MS
        )
        await self._clock.sleep(guess.wait_ms)
        return guess

    async def prove(
        self, request: web.Request, account: Account | None, username: str, password: str
    ) -> Account:
        """A browser that the account has used has an allowance of its own, which strangers cannot spend."""
        name, mark = credentials.folded(username), self._auth.browser_mark(request)
        owner = account.player_id if account else ""
        if await self._store.read(lambda connection: browsers.has_used(connection, owner, mark)):
            name, guess = f"{name} {mark}", Guess([])
        else:
            self._by_username.check(name)
            guess = await self.guess(request)
        self._by_username.charge(name)
        stored = account.password_hash if account else None
        if not await self._hasher.run(lambda: credentials.matches(stored, password)) or account is None:
            raise DeniedError("wrong_password")
        guess.refund()
        self._by_username.refund(name)
        return account
