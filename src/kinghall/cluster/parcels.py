"""Letters as bytes. Fields go by name, so nodes of neighbouring releases understand each other."""

from types import ModuleType
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from kinghall.games.registry import GAMES
from kinghall.games.rules import Event, View
from kinghall.hall import letters, notices
from kinghall.hall.letters import Tell
from kinghall.hall.matches import letters as match_letters
from kinghall.hall.matches import notices as match_notices
from kinghall.hall.notices import BaseNotice, Dealt, Moved, Table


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
    found = (value for module in modules for value in vars(module).values() if isinstance(value, type))
    return [kind for kind in found if issubclass(kind, Struct) and kind is not Struct]


_HOLLOW_NOTICE, _HOLLOW_VIEW = BaseNotice(), View()
_ENCODER = msgspec.msgpack.Encoder()
_KINDS = [
    *_structs_in(letters, notices, match_letters, match_notices),
    *(kind for game in GAMES.values() for kind in (game.view_type, *game.event_types)),
]
_NAMES = {kind: f"{kind.__module__.removeprefix('kinghall.')}.{kind.__name__}" for kind in _KINDS}
_DECODERS: dict[str, msgspec.msgpack.Decoder[Any]] = {
    name: msgspec.msgpack.Decoder(kind) for kind, name in _NAMES.items()
}
