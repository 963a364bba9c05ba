"""Bytes to requests, and notices to bytes. See docs/socket.md."""

from types import UnionType
from typing import Any, TypeAlias

import msgspec

from kinghall.games.rules import Event, View
from kinghall.hall.matches.notices import MatchNotice
from kinghall.hall.matches.requests import Business, Entry
from kinghall.hall.notices import BaseNotice, Dealt, Moved, Notice, Table
from kinghall.hall.requests import Act, Request

AnyRequest: TypeAlias = Request | Entry | Business
AnyNotice: TypeAlias = Notice | MatchNotice

VERSION = "1"
MAX_MESSAGE_BYTES = 2048

# `Act` and `Moved` are most of a hand's messages, so they travel as bare arrays.
_DECODER: msgspec.json.Decoder[AnyRequest | tuple[Any, ...]] = msgspec.json.Decoder(
    AnyRequest | tuple[tuple(field.type for field in msgspec.structs.fields(Act))]  # type: ignore[misc]
)
_ENCODER = msgspec.json.Encoder()


def decode(data: str | bytes) -> AnyRequest | None:
    try:
        request = _DECODER.decode(data)
        return Act(*request) if isinstance(request, tuple) else request
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def encode(notice: BaseNotice) -> bytes:
    """All that a page is sent passes here. msgspec would encode a whole state as readily as a view."""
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
