"""Bytes to requests, and notices to bytes. See docs/socket.md."""

import msgspec

from kinghall.games.game import Event, View
from kinghall.hall.notices import Dealt, Moved, Notice, Table
from kinghall.hall.requests import Request

VERSION = "1"
MAX_MESSAGE_BYTES = 2048

_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_ENCODER = msgspec.json.Encoder()


def decode(data: str | bytes) -> Request | None:
    try:
        return _DECODER.decode(data)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def encode(notice: Notice) -> bytes:
    """All that a page is sent passes here. msgspec would encode a whole state as readily as a view."""
    match notice:
        case Moved():
            safe = all(isinstance(event, Event) for event in notice.events)
        case Table() | Dealt():
            safe = isinstance(notice.view, View | None)
        case _:
            safe = isinstance(notice, Notice)
    if not safe:
        raise TypeError(f"{type(notice).__name__} holds something that is neither a view nor an event")
    return _ENCODER.encode(notice)
