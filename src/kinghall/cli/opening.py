"""A hall's process from start to stop, for `serve` and `desktop`."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from kinghall import app
from kinghall.cli import process, start_up_text
from kinghall.config.settings import Settings
from kinghall.hall import Hall
from kinghall.hosting import address, first_run, windows
from kinghall.hosting.premises import Premises
from kinghall.serving import serving
from kinghall.store import folder, remote
from kinghall.store.database import Database
from kinghall.world import HostError, World

if TYPE_CHECKING:
    from kinghall.cluster.node import Node


@dataclass(kw_only=True)
class Opening:
    host: str
    port: int
    data: Path
    settings: Settings
    pace: float = 1
    database: str | None = None
    bus: str | None = None
    node_name: str | None = None
    metrics: tuple[str, int] | None = None
    on_open: Callable[[str], None] | None = None  # is given the page that the host should see first

    _halls: list[Hall] = field(default_factory=list)  # the one that is open
    _backup: Path | None = None  # to be restored, once the hall has stopped
    _has_stopped: threading.Event = field(default_factory=threading.Event)

    def run(self) -> None:
        os.umask(0o077)  # a volume's folder may be open to all, and the journal holds every card
        try:
            with ExitStack() as sockets:
                listener = sockets.enter_context(address.listen(self.host, self.port))
                metrics = self.metrics and sockets.enter_context(
                    address.listen(*self.metrics, "--metrics-port")
                )
                while self._run_until_stopped(listener, metrics):
                    pass
        except Exception as error:
            if self._halls or isinstance(error, HostError):
                raise
            raise HostError(
                "The hall could not start: {error}. To look for the cause, run: kinghall doctor",
                error=repr(error),
            ) from None
        finally:
            self._has_stopped.set()

    def _run_until_stopped(self, listener: socket.socket, metrics: socket.socket | None) -> bool:
        """True if it stopped for a backup, and is to start again."""
        with folder.own(self.data) if self.database is None else remote.own(self.database) as opened:
            process.run(
                self._serve(opened, listener, metrics),
                lambda: sum(hall.count_actors() for hall in self._halls),
            )
        backup, self._backup, self.on_open = self._backup, None, None
        if backup is not None:
            folder.restore(backup, self.data, replace=True)
            backup.unlink()
        return backup is not None

    async def _serve(self, opened: Database, listener: socket.socket, metrics: socket.socket | None) -> None:
        stop, port = self._stop_on_signal(), listener.getsockname()[1]

        def restore(backup: Path) -> None:
            self._backup = backup
            stop.set()

        urls, is_alone = address.urls(self.host, port), self.database is None
        premises = Premises(urls[0], self.data, owns_data=is_alone, restore=restore if is_alone else None)
        while not stop.is_set():
            world = World()
            node = None if is_alone else _node(opened, self.bus, self.node_name, world)
            async with (
                app.running(opened, self.settings, world, self.pace, node=node) as parts,
                serving(parts, listener, premises, metrics),
            ):
                self._halls[:] = [parts.hall]
                if metrics is not None and self.metrics is not None:
                    print(f"Metrics are on {self.metrics[0]} port {metrics.getsockname()[1]}, under /metrics")
                token = await parts.store.read(first_run.token)
                first_page = start_up_text.first_page(self.settings, token)
                start_up_text.announce(
                    urls, self.host, self.data, self.settings, first_page if token else None
                )
                if self.on_open is not None:
                    await asyncio.to_thread(self.on_open, f"http://127.0.0.1:{port}{first_page}")
                await (stop.wait() if node is None else _either(stop, node.lost))
            if not stop.is_set():
                logging.warning(
                    "This node was silent too long, and was taken over. It joins again as a new one."
                )

    def _stop_on_signal(self) -> asyncio.Event:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        if sys.platform == "win32":
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
            windows.on_window_closed(lambda: loop.call_soon_threadsafe(stop.set), self._has_stopped)
        else:
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, stop.set)
        return stop


def _node(database: Database, bus: str | None, name: str | None, world: World) -> "Node":
    try:
        from kinghall.cluster.node import Node
    except ImportError:
        raise remote.needs_extra() from None
    return Node(database, bus, name, world)


async def _either(*events: asyncio.Event) -> None:
    waits = [asyncio.create_task(event.wait()) for event in events]
    await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    for wait in waits:
        wait.cancel()
