"""The console's routes for the machine: its backups, its disk and its addresses."""

from aiohttp import web
from msgspec import Struct

from kinghall.config.settings import Settings
from kinghall.hosting import address, address_watch, backups
from kinghall.hosting.address_watch import AddressWatch, Move
from kinghall.hosting.backups import Backup, DailyBackups, Disk
from kinghall.hosting.premises import Premises
from kinghall.store.store import Store
from kinghall.web.replies import reply
from kinghall.world import DeniedError


class PremisesScreen(Struct, frozen=True, kw_only=True):
    lan_url: str
    local_url: str | None
    public_url: str | None
    is_private: bool
    move: Move | None
    disk: Disk
    backups: list[Backup] | None  # None on PostgreSQL
    backup_failure: str | None


class PremisesRoutes:
    def __init__(
        self, settings: Settings, store: Store, premises: Premises, daily: DailyBackups, watch: AddressWatch
    ) -> None:
        self._settings = settings
        self._store = store
        self._premises = premises
        self._daily = daily
        self._watch = watch

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/premises", self._show),
            web.post("/premises/move-seen", self._see_move),
            web.post("/backups", self._back_up),
            web.get("/backups/{number:[0-9]{1,18}}", self._send_backup),
        ]

    async def _show(self, _request: web.Request) -> web.Response:
        return reply(
            PremisesScreen(
                lan_url=address.current(self._premises.lan_url),
                local_url=self._watch.name.url,
                public_url=self._settings.public_url,
                is_private=self._settings.is_private,
                move=await self._store.read(address_watch.unseen_move),
                disk=backups.disk_of(self._premises.data),
                backups=self._daily.kept() if self._premises.owns_data else None,
                backup_failure=self._daily.failure,
            )
        )

    async def _see_move(self, _request: web.Request) -> web.Response:
        await self._store.write(address_watch.see_move)
        return reply({})

    async def _back_up(self, _request: web.Request) -> web.Response:
        if not self._premises.owns_data:
            raise DeniedError("cannot_restore")
        await self._daily.make()
        return reply({})

    async def _send_backup(self, request: web.Request) -> web.StreamResponse:
        number = int(request.match_info["number"])
        if (backup := next((one for one in self._daily.kept() if one.number == number), None)) is None:
            raise DeniedError("no_such_backup")
        headers = {
            "Content-Type": "application/zip",
            "Content-Disposition": f'attachment; filename="kinghall-{backup.day}.zip"',
        }
        return web.FileResponse(self._daily.path(backup), headers=headers)
