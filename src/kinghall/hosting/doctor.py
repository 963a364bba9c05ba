"""Looks at all that a hall needs from its machine, and says what to do about whatever is wrong."""

import asyncio
import os
import sqlite3
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from kinghall.bots.workers import Workers
from kinghall.config import settings
from kinghall.hosting import address, backups
from kinghall.language import say
from kinghall.store import folder, remote, schema
from kinghall.world import Clock, HostError

EARLIEST_MS = 1_767_225_600_000  # 2026, before any release
CLOCK_SLACK_MS = 3_600_000
PATIENCE_SECONDS = 60


class Patient(NamedTuple):
    host: str
    port: int
    data: Path
    config: Path | None
    database: str | None


def examine(patient: Patient) -> Iterator[tuple[bool, str]]:
    """Whether each thing is well, and a line about it. It changes nothing."""
    checks: tuple[Callable[[Patient], str], ...] = (
        _config,
        _port,
        _addresses,
        _disk,
        _data,
        _clock,
        _workers,
    )
    for check in checks:
        try:
            yield True, check(patient)
        except (HostError, OSError) as error:
            yield False, str(error)


def _config(patient: Patient) -> str:
    settings.load(patient.config)
    return say("The settings have no mistakes.")


def _port(patient: Patient) -> str:
    try:
        address.listen(patient.host, patient.port).close()
    except HostError:
        if _is_a_hall(patient):
            return say("A hall is answering on port {port}.", port=patient.port)
        raise
    return say("Port {port} is free.", port=patient.port)


def _is_a_hall(patient: Patient) -> bool:
    host = "127.0.0.1" if patient.host in ("0.0.0.0", "::") else patient.host
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(f"{address.urls(host, patient.port)[0]}/healthz", timeout=3) as answer:
            return bool(answer.headers["Server"] == "kinghall")
    except (OSError, ValueError):
        return False


def _addresses(patient: Patient) -> str:
    urls = address.urls(patient.host, patient.port)
    if patient.host != "127.0.0.1" and urls[0].startswith("http://127.0.0.1:"):
        raise HostError(
            "No address that a phone could reach was found. Join a network, or in a container use the host's."
        )
    return say(
        "Phones can try {urls}. If they cannot open it, let the port through the firewall.",
        urls=", ".join(urls),
    )


def _disk(patient: Patient) -> str:
    nearest = next(one for one in (patient.data.resolve(), *patient.data.resolve().parents) if one.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise HostError(
            "{folder} cannot be written to. Choose another --data, or give it to this user.", folder=nearest
        )
    disk = backups.disk_of(nearest)
    if disk.is_nearly_full:
        raise HostError(
            "Only {megabytes} MB are free on the disk. Make room, or play will pause.",
            megabytes=disk.free // 10**6,
        )
    return say("{megabytes} MB are free on the disk.", megabytes=disk.free // 10**6)


def _data(patient: Patient) -> str:
    if patient.database is not None:
        with remote.snapshot(patient.database):
            return say("The database answers.")
    if not (file := patient.data / folder.DATABASE_NAME).is_file():
        return say("There is no hall in {folder} yet. The first start makes one.", folder=patient.data)
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as database:
            is_whole = database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except sqlite3.Error:
        is_whole = False
    if not is_whole:
        raise HostError(
            "{file} is damaged. Bring back a backup from {backups} with: kinghall restore FILE --replace",
            file=file,
            backups=patient.data / folder.BACKUPS_NAME,
        )
    with folder.snapshot(patient.data):
        return say("The data in {folder} is whole.", folder=patient.data)


def _clock(patient: Patient) -> str:
    """With no other clock to ask, it can tell only that this one is behind the hall's own records."""
    now_ms, latest_ms = Clock().now_ms(), EARLIEST_MS
    try:
        with (
            folder.snapshot(patient.data)
            if patient.database is None
            else remote.snapshot(patient.database) as db
        ):
            latest_ms = max(latest_ms, db.scalar(select(func.max(schema.sessions.c.seen_ms))) or 0)
    except HostError:
        pass  # the check of the data has said so
    now, latest = (
        f"{datetime.fromtimestamp(ms / 1000, UTC).astimezone():%Y-%m-%d %H:%M}" for ms in (now_ms, latest_ms)
    )
    if now_ms + CLOCK_SLACK_MS < latest_ms:
        raise HostError(
            "The clock says {now}, but the hall has seen {latest}. Set the date and time.",
            now=now,
            latest=latest,
        )
    return say("The clock says {now}. If that is wrong, set it: the hall's days follow it.", now=now)


def _workers(_patient: Patient) -> str:
    async def ask() -> int:
        with closing(Workers(1)) as workers:
            return await asyncio.wait_for(workers.run(_count_games), PATIENCE_SECONDS)

    try:
        return say("A bots' worker starts, and knows {games} games.", games=asyncio.run(ask()))
    except (RuntimeError, TimeoutError, ImportError) as error:
        raise HostError(
            "A bots' worker cannot start: {error}. Install Kinghall again.", error=repr(error)
        ) from None


def _count_games() -> int:
    from kinghall.games.registry import GAMES

    return len(GAMES)
