"""The routes for accounts and sessions. See docs/players/accounts.md."""

import asyncio
import hmac
from typing import Annotated, TypeAlias

from aiohttp import web
from msgspec import Meta, Struct
from sqlalchemy import Connection

from kinghall.hall import Hall
from kinghall.players import accounts, credentials, returning, sessions
from kinghall.players.accounts import Account
from kinghall.players.sessions import Session
from kinghall.store.store import Store
from kinghall.upkeep.deletion import delete_player
from kinghall.web.api.passwords import Passwords
from kinghall.web.authenticator import Authenticator
from kinghall.web.replies import body_of, reply
from kinghall.world import DeniedError, World

Typed: TypeAlias = Annotated[str, Meta(max_length=200)]


class Credentials(Struct, forbid_unknown_fields=True):
    username: Typed = ""
    password: Typed = ""
    new_password: Typed = ""
    recovery_code: Typed = ""
    key: Annotated[str, Meta(min_length=24, max_length=64)] | None = None  # random, and the same in a repeat


class AccountScreen(Struct):
    id: str
    username: str | None
    has_code: bool  # a guest's 找回码
    sessions: list[Session]


class AccountRoutes:
    def __init__(self, auth: Authenticator, store: Store, world: World, hall: Hall) -> None:
        self._auth = auth
        self._store = store
        self._world = world
        self._hall = hall
        self._passwords = Passwords(auth, store, world.clock)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/account", self._show),
            web.post("/api/account", self._register),
            web.post("/api/account/password", self._change_password),
            web.post("/api/account/code", self._give_code),
            web.post("/api/account/delete", self._delete),
            web.post("/api/account/sessions/{id:[0-9a-f]{16}}/end", self._end_session),
            web.post("/api/sign-in", self._sign_in),
            web.post("/api/recover", self._recover),
            web.post("/api/return", self._return),
        ]

    async def _show(self, request: web.Request) -> web.Response:
        player_id, token = await self._auth.require_player(request), self._auth.token(request)

        def look(connection: Connection) -> AccountScreen:
            account = accounts.of(connection, player_id)
            return AccountScreen(
                player_id,
                account.username if account else None,
                returning.has_own(connection, player_id),
                sessions.held(connection, player_id, token),
            )

        return reply(await self._store.read(look))

    async def _register(self, request: web.Request) -> web.Response:
        player_id, typed = await self._auth.require_player(request), await body_of(request, Credentials)
        if (username := credentials.username(typed.username)) is None:
            raise DeniedError("bad_username")
        _require_strength(typed.new_password)
        guess = await self._passwords.guess(request)  # a taken name is a guess at who is here
        password_hash, code = await self._passwords.hashed(typed.new_password), self._new_code(typed)
        account = Account(
            player_id, username, credentials.folded(username), password_hash, credentials.recovery_hash(code)
        )

        def job(connection: Connection) -> None:
            accounts.register(connection, account)
            returning.revoke(connection, player_id)  # or they would get round the password

        await self._store.write(job)
        guess.refund()
        return reply({"recovery_code": code})

    async def _give_code(self, request: web.Request) -> web.Response:
        player_id, typed = await self._auth.require_player(request), await body_of(request, Credentials)
        code, now_ms = self._new_code(typed), self._world.clock.now_ms()

        def job(connection: Connection) -> None:
            if accounts.of(connection, player_id):
                raise DeniedError("has_account")
            returning.add(connection, player_id, credentials.recovery_hash(code), now_ms)

        await self._store.write(job)
        return reply({"recovery_code": code})

    async def _sign_in(self, request: web.Request) -> web.Response:
        typed, account = await self._applicant(request)
        account = await self._passwords.prove(request, account, typed.username, typed.password)
        return await self._auth.start_session(request, account.player_id, reply({}))

    async def _return(self, request: web.Request) -> web.Response:
        """Codes are far too long to guess, so no count of guesses stands in their way."""
        typed, _ = await self._applicant(request)
        if (player_id := await self._holder_of(typed.recovery_code)) is None:
            raise DeniedError("wrong_code")
        return await self._auth.start_session(request, player_id, reply({}))

    async def _recover(self, request: web.Request) -> web.Response:
        typed, account = await self._applicant(request)
        if account is None or not (
            _has_code(account, typed.recovery_code)
            or _has_code(account, self._new_code(typed))
            or await self._holder_of(typed.recovery_code) == account.player_id
        ):
            raise DeniedError("wrong_password")
        return await self._rekey(request, account, typed)

    async def _change_password(self, request: web.Request) -> web.Response:
        typed = await body_of(request, Credentials)
        account = await self._store.read(lambda connection: accounts.named(connection, typed.username))
        if account is None or not _has_code(account, self._new_code(typed)):  # a first try ends the session
            player_id = await self._auth.require_player(request)
            account = await self._store.read(lambda connection: accounts.of(connection, player_id))
            username = account.username if account else ""
            account = await self._passwords.prove(request, account, username, typed.password)
        return await self._rekey(request, account, typed)

    async def _delete(self, request: web.Request) -> web.Response:
        player_id, typed = await self._auth.require_player(request), await body_of(request, Credentials)
        if account := await self._store.read(lambda connection: accounts.of(connection, player_id)):
            await self._passwords.prove(request, account, account.username, typed.password)
        now_ms = self._world.clock.now_ms()
        await self._store.write(lambda connection: delete_player(connection, player_id, now_ms))
        self._hall.redial(player_id)
        return reply({})

    async def _end_session(self, request: web.Request) -> web.Response:
        player_id, session_id = await self._auth.require_player(request), request.match_info["id"]
        await self._store.write(lambda connection: sessions.end(connection, player_id, session_id))
        self._hall.redial(player_id)
        return reply({})

    async def _applicant(self, request: web.Request) -> tuple[Credentials, Account | None]:
        """Signing in needs no session, but must not push out a player whom the page does not show."""
        holder, typed = await self._auth.holder(request), await body_of(request, Credentials)
        account = await self._store.read(lambda connection: accounts.named(connection, typed.username))
        wanted = account.player_id if account else await self._holder_of(typed.recovery_code)
        if holder is not None and holder != wanted and not self._auth.shows(request, holder):
            raise DeniedError("other_player")
        return typed, account

    async def _holder_of(self, code: str) -> str | None:
        code_hash, now_ms = credentials.recovery_hash(code), self._world.clock.now_ms()
        return await self._store.read(lambda connection: returning.holder(connection, code_hash, now_ms))

    def _new_code(self, typed: Credentials) -> str:
        return credentials.recovery_code(typed.key or self._world.random.randbytes(16).hex())

    async def _rekey(self, request: web.Request, account: Account, typed: Credentials) -> web.Response:
        """A new password and recovery code, and no session but this one."""
        _require_strength(typed.new_password)
        password_hash, code = await self._passwords.hashed(typed.new_password), self._new_code(typed)

        def job(connection: Connection) -> None:
            accounts.change_keys(connection, account, password_hash, credentials.recovery_hash(code))
            sessions.end_all(connection, account.player_id)
            returning.revoke(connection, account.player_id)

        await self._store.write(job)
        response = await self._auth.start_session(request, account.player_id, reply({"recovery_code": code}))
        # Later, so that this page has its new cookie before it dials.
        asyncio.get_running_loop().call_later(2, self._hall.redial, account.player_id)
        return response


def _has_code(account: Account, code: str) -> bool:
    return hmac.compare_digest(account.recovery_hash, credentials.recovery_hash(code))


def _require_strength(password: str) -> None:
    if not credentials.is_acceptable(password):
        raise DeniedError("weak_password", shortest=credentials.SHORTEST_PASSWORD)
