"""What a page is told about its match. These come beside `Lobby` and `Table`, and never in their place."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from kinghall.games.arena import Level
from kinghall.protocol.notices import BaseNotice

MatchKind: TypeAlias = Literal["room", "tournament", "duplicate", "competition"]
Why: TypeAlias = Literal["quit", "removed", "closed"]
Phase: TypeAlias = Literal["gathering", "playing", "over"]


class Contender(Struct, frozen=True, kw_only=True):
    number: int
    name: str
    avatar: int
    bot: bool
    online: bool
    left: bool
    seat: int | None  # in a room; None for a watcher
    ready: bool
    muted: bool
    score: int
    place: int | None  # in a tournament, once it is settled
    prize: int
    joined_at: int | None = None  # for a stand-in: how many hands had been played


class Poll(Struct, frozen=True):
    agreed: tuple[int, ...]  # the proposer first
    refused: tuple[int, ...]
    left_ms: int


class Match(BaseNotice, frozen=True, kw_only=True):
    """All of the match, sent whenever any of it changes."""

    id: str
    kind: MatchKind
    code: str  # a room's six digits
    title: str
    title_en: str
    game: str
    rules: dict[str, Any]
    base: int
    bots: Level
    seats: int  # a room's seats, or a tournament's full field
    hands: int  # in the match, or in each round; 0 until a game that ends itself has done so
    played: int  # of those, at the player's own table
    round: int
    phase: Phase
    dissolved: bool
    watchable: bool
    me: int
    owner: int | None
    contenders: tuple[Contender, ...]
    table: tuple[int, ...]  # who is at the player's table, by seat
    sheet: tuple[tuple[int, ...], ...]  # in a room or duplicate: each hand's points, by seat
    poll: Poll | None
    starts_in_ms: int | None
    at_table: bool  # a hand is being played at the player's table
    waits_ms: int | None  # for those who are away, before the next deal
    minutes: int = 0
    left_ms: int | None = None  # of those minutes. It stands still while the match is held
    turn_seconds: int | None = None  # 0 for no clock
    draws_seats: bool = False
    held: bool = False
    held_by: int | None = None
    competition: str | None = None
    table_number: int | None = None  # in the competition, from 0


class Parted(BaseNotice, frozen=True):
    """The player is no longer in a match."""

    why: Why


class Outvoted(BaseNotice, frozen=True):
    """The room goes on."""

    refused: tuple[int, ...]


class Chatted(BaseNotice, frozen=True):
    number: int
    text: str


class Invited(BaseNotice, frozen=True):
    name: str
    game: str
    code: str


class Wanted(BaseNotice, frozen=True):
    """A table in one of the player's clubs needs one more."""

    club: str
    game: str
    code: str
    seats: int


class Summoned(BaseNotice, frozen=True):
    """A round has started in a competition that the player is in."""

    competition: str
    title: str
    round: int
    table: int


MatchNotice: TypeAlias = Match | Parted | Outvoted | Chatted | Invited | Wanted | Summoned
