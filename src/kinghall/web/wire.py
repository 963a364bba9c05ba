"""Bytes to requests, and notices to bytes. See docs/socket.md."""

from typing import Any, TypeAlias

import msgspec

from kinghall.games.game import Event, View
from kinghall.hall.matches.notices import MatchNotice
from kinghall.hall.matches.requests import Business, Entry
from kinghall.hall.notices import BaseNotice, Dealt, Moved, Notice, Table
from kinghall.hall.requests import Act, Request

AnyRequest: TypeAlias = Request | Entry | Business
AnyNotice: TypeAlias = Notice | MatchNotice

VERSION = "1"
MAX_MESSAGE_BYTES = 2048

# `Act` and `Moved` are most of a hand's messages, so they travel as bare arrays.
_DECODER: msgspec.json.Decoder[AnyRequest | list[Any]] = msgspec.json.Decoder(AnyRequest | list[Any])
_ENCODER = msgspec.json.Encoder()


def decode(data: str | bytes) -> AnyRequest | None:
    try:
        request = _DECODER.decode(data)
        if isinstance(request, list):
            return msgspec.convert(dict(zip(Act.__struct_fields__, request, strict=True)), Act)
        return request
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def encode(notice: BaseNotice) -> bytes:
    """All that a page is sent passes here. msgspec would encode a whole state as readily as a view."""
    match notice:
        case Moved():
            safe = all(isinstance(event, Event) for event in notice.events)
        case Table() | Dealt():
            safe = isinstance(notice.view, View | None)
        case _:
            safe = isinstance(notice, AnyNotice)
    if not safe:
        raise TypeError(f"{type(notice).__name__} holds something that is neither a view nor an event")
    if isinstance(notice, Moved):
        acked = () if notice.ack is None else (notice.ack,)
        return _ENCODER.encode((notice.n, notice.events, notice.turns, *acked))
    return _ENCODER.encode(notice)
