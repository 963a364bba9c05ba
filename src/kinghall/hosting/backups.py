"""The backups that a hall makes by itself, one a day, and the room that is left for them."""

import asyncio
import logging
import re
import shutil
from pathlib import Path

from msgspec import Struct

from kinghall.config.settings import Settings
from kinghall.language import say
from kinghall.store import folder
from kinghall.world import Clock, HostError

LOOK_EVERY_MS = 600_000  # a home computer is on for the evening only, so there is no fixed hour
LEAST_FREE_BYTES = 500_000_000

# Numbered, so that a wrong date cannot make an old one outlive a new one.
_NAME = re.compile(r"daily-(\d+)-(\d{4}-\d\d-\d\d)\.zip")

log = logging.getLogger(__name__)


class Backup(Struct, frozen=True):
    number: int
    day: str
    name: str
    size: int


class Disk(Struct, frozen=True):
    free: int
    is_nearly_full: bool


def disk_of(data: Path) -> Disk:
    """A backup needs room for the database twice over while it is made."""
    database, free = data / folder.DATABASE_NAME, shutil.disk_usage(data).free
    return Disk(free, free < max(LEAST_FREE_BYTES, 3 * database.stat().st_size if database.is_file() else 0))


class DailyBackups:
    def __init__(self, data: Path, settings: Settings, clock: Clock) -> None:
        self.failure: str | None = None  # of the last try
        self._data = data
        self._settings = settings
        self._clock = clock
        self._one_at_a_time = asyncio.Lock()

    def kept(self) -> list[Backup]:
        """The newest first."""
        files = (
            (_NAME.fullmatch(one.name), one) for one in (self._data / folder.BACKUPS_NAME).glob("daily-*")
        )
        found = (
            Backup(int(name[1]), name[2], file.name, file.stat().st_size) for name, file in files if name
        )
        return sorted(found, key=lambda one: -one.number)

    def path(self, backup: Backup) -> Path:
        return self._data / folder.BACKUPS_NAME / backup.name

    async def make(self) -> None:
        """It takes the place of today's, and the oldest go only once it is whole. A failure is noted."""
        async with self._one_at_a_time:
            try:
                await asyncio.to_thread(self._make, self._today())
                self.failure = None
            except (HostError, OSError) as error:
                self.failure = str(error)
                log.warning(
                    "%s",
                    say("The daily backup failed: {error}", error=error),
                    extra={"event": "backup_failed"},
                )

    async def every_day(self) -> None:
        """Until cancelled."""
        was_nearly_full = False
        while True:
            await self._clock.sleep(LOOK_EVERY_MS)
            disk = disk_of(self._data)
            if disk.is_nearly_full and not was_nearly_full:
                warning = say(
                    "The disk is nearly full: {megabytes} MB are free.", megabytes=disk.free // 10**6
                )
                log.warning("%s", warning, extra={"event": "disk_nearly_full"})
            was_nearly_full = disk.is_nearly_full
            if self._settings.keep_backups and self._today() not in [one.day for one in self.kept()[:1]]:
                await self.make()

    def _make(self, today: str) -> None:
        if (
            shutil.disk_usage(self._data).free
            < 2 * (self._data / folder.DATABASE_NAME).stat().st_size + 10**7
        ):
            raise HostError("there is not enough room on the disk")  # and filling it would stop play
        (self._data / folder.BACKUPS_NAME).mkdir(mode=0o700, exist_ok=True)
        earlier = self.kept()
        number = earlier[0].number + 1 if earlier else 1
        folder.back_up(self._data, file := self._data / folder.BACKUPS_NAME / f"daily-{number}-{today}.zip")
        staying = [one for one in earlier if one.day != today][: max(0, self._settings.keep_backups - 1)]
        for backup in set(earlier) - set(staying):
            self.path(backup).unlink()
        folder.hand_back(self._data)
        log.info("Backed up to %s", file, extra={"event": "backed_up", "file": file})

    def _today(self) -> str:
        return self._settings.calendar.day(self._clock.now_ms()).isoformat()
