"""A page's connection, taken over from aiohttp after the handshake.

aiohttp reads and writes only from coroutines, and a task's turn for each message cost more than the action.
"""

import asyncio
from collections.abc import Callable
from enum import IntEnum

from aiohttp import WSCloseCode, web

from kinghall.hall.notices import BaseNotice, Refused
from kinghall.hall.visit import Farewell
from kinghall.limits import Allowance
from kinghall.web import frames, wire
from kinghall.web.frames import FrameError

UNREAD_BYTES = 256 * 1024  # beyond what the system holds
CLOSE_SECONDS = 1


class Close(IntEnum):
    OUTDATED = 4000
    NO_SESSION = 4001
    REPLACED = 4002


class Handshake(web.WebSocketResponse):
    """aiohttp's part. It then forgets the connection, which frees all that it holds for a request."""

    async def take_over(self, request: web.Request) -> asyncio.Transport | None:
        """None if the page has gone already."""
        await self.prepare(request)
        http, transport = request.protocol, request.transport
        if transport is None or transport.is_closing():
            return None
        http.transport = None  # or it would be closed
        http.connection_lost(None)
        return transport

    async def write_eof(self) -> None:  # type: ignore[override]
        pass


class Exchange:
    """Sends what the lines have gathered in one turn of the loop, each line's in one packet."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: list[Line] = []

    def flush_soon(self, line: "Line") -> None:
        if not self._due:
            self._loop.call_soon(self._flush)
        self._due.append(line)

    def _flush(self) -> None:
        due, self._due = self._due, []
        for line in due:
            line.flush()


class Line(asyncio.Protocol):
    """A page that floods or stops reading is dropped, never waited for."""

    __slots__ = (
        "_allowance",
        "_exchange",
        "_is_open",
        "_reader",
        "_transport",
        "_unsent",
        "listener",
        "on_loss",
        "silences",
    )

    def __init__(self, transport: asyncio.Transport, exchange: Exchange, allowance: Allowance | None) -> None:
        self.listener: Callable[[wire.AnyRequest], object] = bool
        self.on_loss: Callable[[], object] = bool
        self.silences = 0  # counted up from outside, and reset by anything heard
        self._transport = transport
        self._exchange = exchange
        self._allowance = allowance
        self._reader = frames.Reader(wire.MAX_MESSAGE_BYTES)
        self._unsent = b""
        self._is_open = True
        transport.set_write_buffer_limits(UNREAD_BYTES)
        transport.set_protocol(self)

    def send(self, notice: BaseNotice) -> None:
        self._queue(frames.frame(frames.TEXT, wire.encode(notice)))

    def ping(self) -> None:
        self._queue(frames.frame(frames.PING, b""))

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, b""
        if unsent and not self._transport.is_closing():
            self._transport.write(unsent)

    def close(self, why: Farewell) -> None:
        self.close_with(Close.REPLACED if why == "replaced" else WSCloseCode.INTERNAL_ERROR)

    def close_with(self, code: int) -> None:
        """Only this end is shut, or unread requests would reset the connection before the code is read."""
        if not self._is_open:
            return
        self._queue(frames.frame(frames.CLOSE, code.to_bytes(2)))
        self.flush()
        self._is_open = False
        if not self._transport.is_closing():
            self._transport.write_eof()
            asyncio.get_running_loop().call_later(CLOSE_SECONDS, self.drop)

    def drop(self) -> None:
        self._is_open = False
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self.silences = 0
        try:
            if self._is_open:
                self._reader.feed(data, self._hear)
        except FrameError as error:
            self.close_with(error.code)

    def pause_writing(self) -> None:
        self.drop()

    def connection_lost(self, error: Exception | None) -> None:
        on_loss, self._is_open = self.on_loss, False
        self.listener = self.on_loss = bool  # both lead back here, and a cycle would wait for the collector
        on_loss()

    def _hear(self, kind: int, payload: bytes) -> None:
        if self._allowance is not None and not self._allowance.take():
            raise FrameError(WSCloseCode.POLICY_VIOLATION)
        if kind in (frames.TEXT, frames.BINARY):
            if (request := wire.decode(payload)) is None:
                self.send(Refused("malformed", {}))
            else:
                self.listener(request)
        elif kind == frames.PING:
            self._queue(frames.frame(frames.PONG, payload))
        elif kind == frames.CLOSE:
            raise FrameError(WSCloseCode.OK)

    def _queue(self, frame: bytes) -> None:
        if not self._is_open:
            return
        if not self._unsent:
            self._exchange.flush_soon(self)
        self._unsent += frame
        if len(self._unsent) > UNREAD_BYTES // 16:
            self.flush()
