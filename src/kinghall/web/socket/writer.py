"""Writes notices to a page. All that a page is sent passes here."""

import asyncio
from enum import IntEnum
from types import UnionType
from typing import TypeAlias

import msgspec
from websockets.frames import CloseCode
from websockets.protocol import Protocol, State

from kinghall.games.rules import Event, View
from kinghall.protocol.match_notices import MatchNotice
from kinghall.protocol.notices import BaseNotice, Dealt, Farewell, Moved, Notice, Table

AnyNotice: TypeAlias = Notice | MatchNotice

UNREAD_BYTES = 256 * 1024  # beyond what the system holds
BATCH_NOTICES = 8
CLOSE_SECONDS = 1

_ENCODER = msgspec.json.Encoder()


class Close(IntEnum):
    OUTDATED = 4000
    NO_SESSION = 4001
    REPLACED = 4002
    WRONG_NODE = 4003


def encode(notice: BaseNotice) -> bytes:
    """msgspec would encode a whole state as readily as a view. `Moved` travels as a bare array."""
    if type(notice) is Moved:
        for event in notice.events:
            _require(event, Event)
        fields = notice.n, notice.events, notice.turns
        if notice.banks:
            return _ENCODER.encode((*fields, notice.ack, notice.banks))
        return _ENCODER.encode(fields if notice.ack is None else (*fields, notice.ack))
    if isinstance(notice, Table | Dealt):
        _require(notice.view, View | None)
    _require(notice, AnyNotice)
    return _ENCODER.encode(notice)


def _require(value: object, kind: type | UnionType) -> None:
    if not isinstance(value, kind):
        raise TypeError(
            f"{type(value).__name__} is neither a view nor an event, nor a notice that holds them"
        )


class WriteBatcher:
    """Sends what the writers have gathered in one turn of the loop, each one's in one packet."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: dict[PageWriter, None] = {}

    def add(self, writer: "PageWriter") -> None:
        if not self._due:
            self._loop.call_soon(self._flush)
        self._due[writer] = None

    def _flush(self) -> None:
        due, self._due = self._due, {}
        for writer in due:
            writer.flush()


class PageWriter:
    def __init__(self, transport: asyncio.Transport, websocket: Protocol, batcher: WriteBatcher) -> None:
        self._transport = transport
        self._websocket = websocket
        self._batcher = batcher
        transport.set_write_buffer_limits(UNREAD_BYTES)

    def send(self, notice: BaseNotice | Farewell) -> None:
        if type(notice) is Farewell:
            self.close(Close.REPLACED if notice.why == "replaced" else CloseCode.INTERNAL_ERROR)
        elif self._websocket.state is State.OPEN:
            self._websocket.send_text(encode(notice))  # type: ignore[arg-type]
            self.flush_soon()

    def ping(self) -> None:
        if self._websocket.state is State.OPEN:
            self._websocket.send_ping(b"")
            self.flush_soon()

    def close(self, code: int) -> None:
        self._websocket.fail(code)
        self.flush()

    def drop(self) -> None:
        self._transport.abort()

    def flush_soon(self) -> None:
        self.flush() if len(self._websocket.writes) >= BATCH_NOTICES else self._batcher.add(self)

    def flush(self) -> None:
        """At a close only this end is shut, or unread requests would reset it before the code is read."""
        if (frames := self._websocket.data_to_send()) and not self._transport.is_closing():
            self._transport.write(b"".join(frames))
            if not frames[-1] and not self._transport.is_closing():
                self._transport.write_eof()
                asyncio.get_running_loop().call_later(CLOSE_SECONDS, self.drop)
