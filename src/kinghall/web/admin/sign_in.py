"""Who may use the host's console. See docs/hosts/console.md."""

import hmac
import logging
import secrets
from collections.abc import Iterable
from typing import Annotated

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct
from sqlalchemy import Connection, select

from kinghall.store.database import put_row
from kinghall.store.schema.host import host_sessions
from kinghall.store.store import Store
from kinghall.web.admin.host_password import HostPassword, digest
from kinghall.web.authenticator import Authenticator
from kinghall.web.cookies import Cookie
from kinghall.web.replies import body_of, reply, signed_out
from kinghall.world import Clock

PREFIX = "/api/admin"
SESSION_SECONDS = 12 * 3600
MOST_SESSIONS = 32

log = logging.getLogger(__name__)


class Knock(Struct, forbid_unknown_fields=True):
    secret: Annotated[str, Meta(max_length=200)] = ""


class ConsoleSignIn:
    """A session is stored as a hash keyed by the secret: every node knows it, and a new secret ends it."""

    def __init__(
        self, password: HostPassword, hall_id: str, auth: Authenticator, store: Store, clock: Clock
    ) -> None:
        self._password = password
        # It outlives its session, and starts with a mark that says that this browser has signed in before.
        self._cookie = Cookie(f"kinghall_host_{hall_id}", PREFIX, samesite="Strict")
        self._auth = auth
        self._clock = clock
        self._store = store
        self._known_mark = password.keyed("a browser of the host")

    def routes(self, pages: Iterable[web.RouteDef]) -> list[web.RouteDef]:
        """The pages' routes, put under the prefix and behind the secret, so that none can forget to ask."""
        guarded = (web.get("/session", self._confirm), web.post("/sign-out", self._sign_out), *pages)
        return [
            web.post(f"{PREFIX}/sign-in", self._sign_in),
            *(web.route(one.method, PREFIX + one.path, self._guard(one.handler)) for one in guarded),
        ]

    def _guard(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            if "Origin" in request.headers:  # a POST without one has been refused already
                self._auth.check_origin(request)
            query = select(host_sessions.c.ends_ms).filter_by(token_hash=self._session(request))
            left_ms = (await self._store.read(lambda db: db.scalar(query)) or 0) - self._clock.now_ms()
            if not 0 < left_ms <= (SESSION_SECONDS + 60) * 1000:  # longer only after the clock was set back
                raise signed_out()
            return await handler(request)

        return guarded

    async def start_session(self, request: web.Request, response: web.Response) -> web.Response:
        token, network = f"{self._known_mark}.{secrets.token_urlsafe(32)}", self._auth.network(request)
        ends_ms = self._clock.now_ms() + SESSION_SECONDS * 1000
        await self._store.write(lambda connection: _start(connection, self._password.keyed(token), ends_ms))
        log.info("The host signed in from %s", network, extra={"event": "signed_in", "network": network})
        self._cookie.keep(request, response, token)
        return response

    async def _sign_in(self, request: web.Request) -> web.Response:
        knock, mark = await body_of(request, Knock), self._cookie.read(request).partition(".")[0]
        is_known = hmac.compare_digest(digest(mark), digest(self._known_mark))
        if not await self._password.proves(request, knock.secret, is_known=is_known):
            raise signed_out("wrong_secret")
        return await self.start_session(request, reply({}))

    async def _confirm(self, _request: web.Request) -> web.Response:
        return reply({})

    async def _sign_out(self, request: web.Request) -> web.Response:
        end = host_sessions.delete().filter_by(token_hash=self._session(request))
        await self._store.write(lambda connection: connection.execute(end).close())
        response = reply({})
        self._cookie.keep(request, response, self._known_mark)
        return response

    def _session(self, request: web.Request) -> str:
        return self._password.keyed(self._cookie.read(request))


def _start(connection: Connection, token_hash: str, ends_ms: int) -> None:
    key = host_sessions.c.token_hash
    newest = select(key).order_by(host_sessions.c.ends_ms.desc()).limit(MOST_SESSIONS - 1).correlate(None)
    connection.execute(host_sessions.delete().where(key.not_in(newest)))
    put_row(connection, host_sessions, token_hash=token_hash, ends_ms=ends_ms)
