"""The first-run page's routes. Its token stands in for the console's session, from any address."""

import asyncio
import secrets
import shutil
from pathlib import Path
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from sqlalchemy import Connection

from kinghall.config.settings import Settings
from kinghall.hosting import door_keys, first_run
from kinghall.hosting.first_run import Audience
from kinghall.hosting.keeper import SettingsKeeper
from kinghall.hosting.premises import Premises
from kinghall.store import folder
from kinghall.store.host_log import Change
from kinghall.store.store import Store
from kinghall.web.admin import host_password
from kinghall.web.admin.host_password import HostPassword
from kinghall.web.admin.settings import change_settings
from kinghall.web.admin.sign_in import ConsoleSignIn
from kinghall.web.door import Door
from kinghall.web.replies import body_of, reply
from kinghall.world import DeniedError, HostError, World

TOKEN_HEADER = "Kinghall-First-Run"  # not in the path, which a proxy would log
SPARE_BYTES = 100_000_000  # that an upload must leave on the disk


class Answers(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]
    password: Annotated[str, Meta(max_length=200)]
    audience: Audience
    poster: Annotated[str, Meta(max_length=40)]  # its invitation's label, in the page's language


class SetupRoutes:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        world: World,
        premises: Premises,
        keeper: SettingsKeeper,
        door: Door,
        password: HostPassword,
        sign_in: ConsoleSignIn,
    ) -> None:
        self._settings = settings
        self._store = store
        self._world = world
        self._premises = premises
        self._keeper = keeper
        self._door = door
        self._password = password
        self._sign_in = sign_in

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/setup", self._confirm),
            web.post("/api/setup", self._set_up),
            web.post("/api/setup/restore", self._restore),
        ]

    async def _confirm(self, request: web.Request) -> web.Response:
        await self._require_token(request)
        return reply({"can_restore": self._premises.restore is not None})

    async def _set_up(self, request: web.Request) -> web.Response:
        token, answers = await self._require_token(request), await body_of(request, Answers)
        password_hash, key = await self._password.hashed(answers.password), self._door.new_key()
        line = Change(
            id=self._world.new_id(), at_ms=self._world.clock.now_ms(), action="first_run", reason=""
        )

        def job(connection: Connection) -> None:
            if door_keys.opens(connection, key):  # this very job has been committed
                return
            first_run.require(connection, token)
            changes = {"name": answers.name, **first_run.settings_for(answers.audience)}
            change_settings(connection, self._settings, changes, line)
            host_password.keep(connection, password_hash)
            door_keys.invite(connection, key, answers.poster, line.at_ms)
            first_run.end(connection)

        await self._store.write(job)
        await self._door.let_host_in(request, response := reply({}))
        await self._keeper.refresh()
        return await self._sign_in.start_session(request, response)

    async def _restore(self, request: web.Request) -> web.Response:
        """The hall goes on as it was unless the backup proves whole."""
        await self._require_token(request)
        if (restore := self._premises.restore) is None:
            raise DeniedError("cannot_restore")
        file = self._premises.data / f".upload-{secrets.token_hex(8)}.zip"
        try:
            await self._receive(request, file)
            await asyncio.to_thread(folder.check_backup, file, self._premises.data)
            await self._require_token(request)
        except BaseException as error:
            file.unlink(missing_ok=True)
            if isinstance(error, HostError):
                raise DeniedError("bad_backup", cause=str(error).replace(str(file), "…")) from None
            raise
        asyncio.get_running_loop().call_later(0.2, restore, file)  # once the reply is out
        return reply({})

    async def _receive(self, request: web.Request, file: Path) -> None:
        room = shutil.disk_usage(self._premises.data).free - SPARE_BYTES
        if (request.content_length or 0) > room:
            raise DeniedError("no_room")
        with await asyncio.to_thread(file.open, "xb") as saved:
            async for chunk in request.content.iter_chunked(1 << 18):
                if saved.tell() > room:
                    raise DeniedError("no_room")
                await asyncio.to_thread(saved.write, chunk)

    async def _require_token(self, request: web.Request) -> str:
        token = request.headers.get(TOKEN_HEADER, "")
        await self._store.read(lambda connection: first_run.require(connection, token))
        return token
