"""Reads a page's requests, from a connection that is taken over from aiohttp after the handshake.

aiohttp reads and writes only from coroutines, and a task's turn for each message costs more than the action.
"""

import asyncio
from collections.abc import Callable
from typing import Any, TypeAlias

import msgspec
from aiohttp import web
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

from kinghall.limits import Allowance
from kinghall.protocol.match_requests import MatchEntry, MemberRequest, Spectate
from kinghall.protocol.notices import Refused
from kinghall.protocol.requests import Act, Request
from kinghall.web.socket.writer import PageWriter, WriteBatcher

AnyRequest: TypeAlias = Request | MatchEntry | MemberRequest | Spectate

MAX_MESSAGE_BYTES = 2048

# `Act` is most of what a page sends, so it travels as a bare array.
_DECODER: msgspec.json.Decoder[AnyRequest | tuple[Any, ...]] = msgspec.json.Decoder(
    AnyRequest | tuple[tuple(field.type for field in msgspec.structs.fields(Act))]  # type: ignore[misc]
)


def decode(data: str | bytes) -> AnyRequest | None:
    try:
        request = _DECODER.decode(data)
        return Act(*request) if isinstance(request, tuple) else request
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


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


class Connection(asyncio.Protocol):
    """A page that floods or stops reading is dropped, never waited for."""

    def __init__(
        self, transport: asyncio.Transport, batcher: WriteBatcher, allowance: Allowance | None
    ) -> None:
        self.listener: Callable[[AnyRequest], object] = bool
        self.on_loss: Callable[[], object] = bool
        self.silences = 0  # counted up from outside, and reset by anything heard
        self._websocket = Protocol(Side.SERVER, max_size=MAX_MESSAGE_BYTES)
        self.writer = PageWriter(transport, self._websocket, batcher)
        self._allowance = allowance
        self._pieces, self._is_text = b"", True
        transport.set_protocol(self)

    def data_received(self, data: bytes) -> None:
        self.silences = 0
        self._websocket.receive_data(data)
        try:
            for frame in self._websocket.events_received():
                assert isinstance(frame, Frame)
                if self._allowance is not None and not self._allowance.take():
                    return self.writer.close(CloseCode.POLICY_VIOLATION)
                if frame.opcode in DATA_OPCODES:
                    self._hear(frame)
        except UnicodeDecodeError:
            return self.writer.close(CloseCode.INVALID_DATA)
        return self.writer.flush_soon() if self._websocket.writes else None  # a pong, or a close

    def pause_writing(self) -> None:
        self.writer.drop()

    def connection_lost(self, error: Exception | None) -> None:
        on_loss = self.on_loss
        # These lead back to their owners, and a cycle would wait for the collector.
        self.listener = self.on_loss = bool
        self._websocket.parser.close()
        on_loss()

    def _hear(self, frame: Frame) -> None:
        self._pieces += frame.data
        self._is_text = self._is_text if frame.opcode is Opcode.CONT else frame.opcode is Opcode.TEXT
        if frame.fin:
            whole, self._pieces = self._pieces, b""
            request = decode(whole.decode() if self._is_text else whole)
            self.writer.send(Refused("malformed", {})) if request is None else self.listener(request)
