"""Messages as bytes. Fields go by name, so nodes of neighbouring releases understand each other."""

from types import ModuleType
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from kinghall.games.registry import GAMES
from kinghall.games.rules import Event, View
from kinghall.protocol import match_notices, messages, notices
from kinghall.protocol.messages import Tell
from kinghall.protocol.notices import BaseNotice, Dealt, Moved, Table


class Parcel(Struct, array_like=True):
    """A value with the name of its type, and apart from it those parts whose type its own does not say."""

    kind: str
    body: Raw
    parts: tuple["Parcel", ...] = ()


def pack(value: Any) -> Parcel:
    parts: tuple[Any, ...] = ()
    match value:
        case Tell():
            value, parts = replace(value, notice=_HOLLOW_NOTICE), (value.notice,)
        case Moved():
            value, parts = replace(value, events=()), _only(Event, *value.events)
        case Table() | Dealt() if value.view is not None:
            value, parts = replace(value, view=_HOLLOW_VIEW), _only(View, value.view)
    return Parcel(_NAMES[type(value)], Raw(_ENCODER.encode(value)), tuple(map(pack, parts)))


def is_known(parcel: Parcel) -> bool:
    return parcel.kind in _DECODERS and all(map(is_known, parcel.parts))


def unpack(parcel: Parcel) -> Any:
    value, parts = _DECODERS[parcel.kind].decode(parcel.body), tuple(map(unpack, parcel.parts))
    if not parts:
        return value
    if isinstance(value, Moved):
        return replace(value, events=parts)
    return replace(value, notice=parts[0]) if isinstance(value, Tell) else replace(value, view=parts[0])


def _only(kind: type, *values: object) -> tuple[object, ...]:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError(f"a notice holds something that is no {kind.__name__}")
    return values


def _structs_in(*modules: ModuleType) -> list[type]:
    found = (
        value
        for module in modules
        for value in vars(module).values()
        if getattr(value, "__module__", None) == module.__name__
    )
    return [kind for kind in found if isinstance(kind, type) and issubclass(kind, Struct)]


_HOLLOW_NOTICE, _HOLLOW_VIEW = BaseNotice(), View()
_ENCODER = msgspec.msgpack.Encoder()
# A tag names no module, so a file may move. A test holds the tags, so a class is not renamed by accident.
KINDS: dict[str, type] = {
    **{f"message.{kind.__name__}": kind for kind in _structs_in(messages)},
    **{f"notice.{kind.__name__}": kind for kind in _structs_in(notices, match_notices)},
    **{
        f"{id_}.{kind.__name__}": kind
        for id_, game in GAMES.items()
        for kind in (game.view_type, *game.event_types)
    },
}
_NAMES = {kind: name for name, kind in reversed(KINDS.items())}
_DECODERS: dict[str, msgspec.msgpack.Decoder[Any]] = {
    name: msgspec.msgpack.Decoder(kind) for name, kind in KINDS.items()
}
