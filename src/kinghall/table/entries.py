"""A table's journal entries. They are stored, so a field may be added with a default but never changed."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from kinghall.games.arena import Arena
from kinghall.games.rules import Seat
from kinghall.players.persona import Persona
from kinghall.protocol.match_notices import MatchKind

Chooser: TypeAlias = Literal["person", "timeout", "trustee", "standing", "bot", "table"]

# "trustee" is 托管 by choice. "absent" is 托管 after two timeouts or leaving, and ends on coming back.
Pilot: TypeAlias = Literal["person", "trustee", "absent", "standing"]


class Occasion(Struct, frozen=True):
    """The match that a hand is played for, in points."""

    match: str
    kind: MatchKind
    shared_deal: str | None = None  # hashed in the header's place, so that many tables get the same cards
    bot_seed: int | None = None
    opens_ms: int | None = None  # when its replay may be seen


class _Entry(Struct, frozen=True, tag_field="t", omit_defaults=True):
    pass


class Opened(_Entry, tag="opened", frozen=True, kw_only=True):
    """The stakes are in escrow and the header is fixed."""

    header: str
    secret: str
    revision: int
    arena: Arena
    sitters: tuple[str | Persona, ...]  # a player's id, or a bot
    stacks: tuple[int, ...]
    occasion: Occasion | None = None
    turn_seconds: int | None = None  # schema 9 kept none


class Shuffled(_Entry, tag="shuffled", frozen=True):
    nonces: tuple[str | None, ...]


class Acted(_Entry, tag="acted", frozen=True, gc=False):
    seat: Seat
    action: str
    by: Chooser
    took_ms: int
    id: int | None = None  # the page's id for it


class Resumed(_Entry, tag="resumed", frozen=True):
    """A pause has ended. It is no action, so the record leaves it out."""


class Piloted(_Entry, tag="piloted", frozen=True):
    seat: Seat
    pilot: Pilot


class Left(_Entry, tag="left", frozen=True):
    """The seat was paid, and its player is free while the hand goes on."""

    seat: Seat


class TakenOver(_Entry, tag="takenover", frozen=True):
    """The first entry of a table that takes a hand up. Any earlier table's next one collides with it."""

    token: str


class Aborted(_Entry, tag="aborted", frozen=True):
    """The hand could not be finished, and its stakes were given back."""


Entry: TypeAlias = Opened | Shuffled | Acted | Resumed | Piloted | Left | TakenOver | Aborted

_DECODER: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


def encode(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()


def decode(body: str) -> Entry:
    return _DECODER.decode(body)
