import asyncio
import shutil
from types import SimpleNamespace

import pytest

from kinghall.config.settings import settle
from kinghall.hosting import backups
from kinghall.store import folder
from kinghall.world import Clock

pytestmark = pytest.mark.real_time

DAY = 86_400


class Evenings(Clock):
    """Three looks a day."""

    def __init__(self, days):
        super().__init__(lambda: 1_800_000_000 + self.looks // 3 * DAY)
        self.looks, self._last = -1, 3 * days

    async def sleep(self, _ms):
        self.looks += 1
        if self.looks == self._last:
            raise asyncio.CancelledError


async def kept_after(days, data, **settings):
    with folder.own(data):
        daily = backups.DailyBackups(data, settle(settings), Evenings(days))
        with pytest.raises(asyncio.CancelledError):
            await daily.every_day()
    return daily


async def test_one_is_made_each_day_and_the_newest_few_are_kept(tmp_path):
    (tmp_path / "backups").mkdir()
    (own := tmp_path / "backups" / "daily-mine.zip").touch()
    daily = await kept_after(5, tmp_path, keep_backups=3)
    assert [(one.number, one.day) for one in daily.kept()] == [
        (5, "2027-01-19"),
        (4, "2027-01-18"),
        (3, "2027-01-17"),
    ]
    folder.check_backup(daily.path(daily.kept()[0]), tmp_path)
    assert own.exists()


async def test_none_is_made_if_the_host_keeps_none(tmp_path):
    assert (await kept_after(2, tmp_path, keep_backups=0)).kept() == []


async def test_a_nearly_full_disk_is_told_once_and_costs_no_backup(tmp_path, monkeypatch, caplog):
    before = (await kept_after(1, tmp_path, keep_backups=1)).kept()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    daily = await kept_after(3, tmp_path, keep_backups=1)
    assert (daily.kept(), daily.failure) == (before, "there is not enough room on the disk")
    assert caplog.text.count("nearly full") == 1
