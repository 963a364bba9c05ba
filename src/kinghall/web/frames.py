"""WebSocket frames (RFC 6455, section 5), without extensions."""

import struct
from collections.abc import Callable

from aiohttp import WSCloseCode

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10

_FINAL = _MASKED = 0x80
_SHORT = 125  # the longest size that fits in a head's second byte, and the longest control frame
_WIDE_SIZE_BYTES = {126: 2, 127: 8}


class FrameError(Exception):
    def __init__(self, code: WSCloseCode) -> None:
        super().__init__(code)
        self.code = code


def frame(kind: int, payload: bytes) -> bytes:
    """As a server sends it: whole and unmasked."""
    size = len(payload)
    if size <= _SHORT:
        return b"%c%c%b" % (_FINAL | kind, size, payload)
    if size < 1 << 16:
        return struct.pack("!BBH", _FINAL | kind, 126, size) + payload
    return struct.pack("!BBQ", _FINAL | kind, 127, size) + payload


class Reader:
    """Takes a client's bytes, however they are cut. A message that is too long is refused by its head."""

    __slots__ = ("_kind", "_most_bytes", "_pieces", "_rest")

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._rest = b""
        self._kind: int | None = None  # of a message that has begun
        self._pieces = b""

    def feed(self, data: bytes, hear: Callable[[int, bytes], None]) -> None:
        """`hear` is given each message and control frame, and an empty CONTINUATION for each other piece."""
        data, at = self._rest + data, 0
        while len(data) - at >= 2:
            first, size, mask_at = data[at], data[at + 1] - _MASKED, at + 2
            if size > _SHORT:
                mask_at += _WIDE_SIZE_BYTES[size]
                if mask_at > len(data):
                    break
                size = int.from_bytes(data[at + 2 : mask_at])
            is_plain = first == _FINAL | TEXT and self._kind is None
            if not (is_plain and 0 <= size <= self._most_bytes):
                self._check(first, size)
            if (end := mask_at + 4 + size) > len(data):
                break
            mask = (data[mask_at : mask_at + 4] * (size // 4 + 1))[:size]
            payload = (int.from_bytes(data[mask_at + 4 : end]) ^ int.from_bytes(mask)).to_bytes(size)
            at = end
            if is_plain and payload.isascii():
                hear(TEXT, payload)
            else:
                hear(*self._join(first, payload))
        self._rest = data[at:]

    def _check(self, first: int, size: int) -> None:
        """An unmasked frame's size is negative, and a reserved bit makes the kind unknown."""
        kind = first & ~_FINAL
        if kind in (CLOSE, PING, PONG):
            is_lawful = bool(first & _FINAL) and size <= _SHORT
        else:
            is_lawful = kind in ((TEXT, BINARY) if self._kind is None else (CONTINUATION,))
        if size < 0 or not is_lawful:
            raise FrameError(WSCloseCode.PROTOCOL_ERROR)
        if kind < CLOSE and len(self._pieces) + size > self._most_bytes:
            raise FrameError(WSCloseCode.MESSAGE_TOO_BIG)

    def _join(self, first: int, payload: bytes) -> tuple[int, bytes]:
        kind = first & ~_FINAL
        if kind >= CLOSE:
            return kind, payload
        kind, whole = self._kind or kind, self._pieces + payload
        if not first & _FINAL:
            self._kind, self._pieces = kind, whole
            return CONTINUATION, b""
        self._kind, self._pieces = None, b""
        if kind == TEXT and whole.decode(errors="replace").encode() != whole:
            raise FrameError(WSCloseCode.INVALID_TEXT)
        return kind, whole
