"""The console's routes for settings, the host's password and the door."""

from typing import Annotated, Any

from aiohttp import web
from msgspec import Meta, Struct
from sqlalchemy import Connection

from kinghall.config.reading import ConfigError
from kinghall.config.settings import Settings
from kinghall.games.registry import GAMES
from kinghall.hosting import console_settings, door_keys, first_run, windows
from kinghall.hosting.door_keys import DoorKey
from kinghall.hosting.keeper import SettingsKeeper
from kinghall.store import host_log
from kinghall.store.host_log import Change
from kinghall.store.store import Store
from kinghall.web.admin import host_password
from kinghall.web.admin.host_password import HostPassword
from kinghall.web.admin.inputs import Id
from kinghall.web.admin.sign_in import ConsoleSignIn
from kinghall.web.door import Door
from kinghall.web.replies import body_of, reply
from kinghall.world import DeniedError, World


class SettingsScreen(Struct, frozen=True):
    values: dict[str, Any]
    pinned: list[str]
    arenas: dict[str, list[str]]
    starts_with_windows: bool | None


class DoorScreen(Struct, frozen=True):
    keys: list[DoorKey]


class _Typed(Struct, frozen=True, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=200)]
    key: Id = "0"  # the page's own, so that sending it again makes one invitation


class _Switch(Struct, frozen=True, forbid_unknown_fields=True):
    on: bool


def refusal(error: ConfigError) -> DeniedError:
    return DeniedError("bad_setting", key=error.key, en=error.causes[0], zh=error.causes[1])


def change_settings(
    connection: Connection, settings: Settings, changes: dict[str, Any], line: Change
) -> None:
    try:
        console_settings.change(connection, settings, changes)
    except ConfigError as error:
        raise refusal(error) from None
    note_once(connection, line)


def note_once(connection: Connection, line: Change) -> None:
    if host_log.find(connection, line.id) is None:
        host_log.note(connection, line)


class SettingsRoutes:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        world: World,
        keeper: SettingsKeeper,
        door: Door,
        password: HostPassword,
        sign_in: ConsoleSignIn,
    ) -> None:
        self._settings = settings
        self._store = store
        self._world = world
        self._keeper = keeper
        self._door = door
        self._password = password
        self._sign_in = sign_in

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/settings", self._show),
            web.post("/settings", self._change),
            web.post("/password", self._change_password),
            web.post("/start-with-windows", self._start_with_windows),
            web.get("/door", self._show_door),
            web.post("/door/password", self._set_door_password),
            web.post("/door/invitations", self._invite),
            web.post("/door/keys/{id:[a-z0-9]{1,64}}/revoke", self._revoke),
        ]

    async def _show(self, _request: web.Request) -> web.Response:
        values = console_settings.in_force(self._settings, await self._store.read(console_settings.stored))
        arenas: dict[str, list[str]] = {name: [one.id for one in game.arenas] for name, game in GAMES.items()}
        return reply(
            SettingsScreen(
                values, console_settings.pinned(self._settings), arenas, windows.starts_with_windows()
            )
        )

    async def _change(self, request: web.Request) -> web.Response:
        changes = await body_of(request, dict[str, Any])
        line = self._line("settings", ", ".join(key for key in console_settings.KEYS if key in changes))

        def job(connection: Connection) -> None:
            change_settings(connection, self._settings, changes, line)
            first_run.end(connection)

        await self._store.write(job)
        return await self._done(request)

    async def _change_password(self, request: web.Request) -> web.Response:
        password_hash = await self._password.hashed((await body_of(request, _Typed)).text)
        line = self._line("host_password")

        def job(connection: Connection) -> None:
            host_password.keep(connection, password_hash)
            first_run.end(connection)
            note_once(connection, line)

        await self._store.write(job)
        return await self._sign_in.start_session(request, reply({}))

    async def _start_with_windows(self, request: web.Request) -> web.Response:
        windows.start_with_windows(on=(await body_of(request, _Switch)).on)
        return reply({})

    async def _show_door(self, _request: web.Request) -> web.Response:
        return reply(DoorScreen(await self._store.read(door_keys.in_use)))

    async def _set_door_password(self, request: web.Request) -> web.Response:
        typed, key, line = await body_of(request, _Typed), self._door.new_key(), self._line("door_password")

        def job(connection: Connection) -> None:
            door_keys.set_password(connection, key, typed.text, line.at_ms)
            note_once(connection, line)

        await self._store.write(job)
        return await self._done(request)

    async def _invite(self, request: web.Request) -> web.Response:
        typed, now_ms = await body_of(request, _Typed), self._world.clock.now_ms()
        key = self._password.keyed(f"invitation {typed.key} {typed.text}")[:24]
        await self._store.write(lambda connection: door_keys.invite(connection, key, typed.text, now_ms))
        return reply({})

    async def _revoke(self, request: web.Request) -> web.Response:
        line = self._line("revoke_key")

        def job(connection: Connection) -> None:
            door_keys.revoke(connection, request.match_info["id"])
            note_once(connection, line)

        await self._store.write(job)
        return await self._done(request)

    async def _done(self, request: web.Request) -> web.Response:
        """The host never locks themselves out."""
        await self._door.let_host_in(request, response := reply({}))
        await self._keeper.refresh()
        return response

    def _line(self, action: str, what: str = "") -> Change:
        return Change(id=self._world.new_id(), at_ms=self._world.clock.now_ms(), action=action, reason=what)
