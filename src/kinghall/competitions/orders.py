"""What an organiser can ask for. `running` carries it out."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from kinghall.competitions.competition import MOST_ENTRIES
from kinghall.competitions.entering import Listed, Typed
from kinghall.protocol.requests import Name, Number

Score: TypeAlias = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Numbers: TypeAlias = Annotated[tuple[Number, ...], Meta(max_length=MOST_ENTRIES)]


class _Order(Struct, frozen=True, kw_only=True, tag_field="t", tag=True, forbid_unknown_fields=True):
    key: Name  # the page's own, so that sending it again does it once
    reason: Annotated[str, Meta(max_length=2_000)] = ""


class Retitle(_Order, frozen=True):
    title: Annotated[str, Meta(max_length=300)]
    notice: Annotated[str, Meta(max_length=2_000)]
    takes_entries: bool


class AddEntries(_Order, frozen=True):
    lines: Annotated[tuple[Listed, ...], Meta(max_length=MOST_ENTRIES)]


class AddBots(_Order, frozen=True):
    """One entry of them, to fill a table."""


class CallRoll(_Order, frozen=True):
    """Everyone must check in again."""


class MarkPresent(_Order, frozen=True):
    entry: Number


class Withdraw(_Order, frozen=True):
    """It forfeits any table that it is at. One that was never drawn is struck off the list."""

    entry: Number


class Reinstate(_Order, frozen=True):
    entry: Number


class Substitute(_Order, frozen=True):
    """From the next hand. The old slip is void, and the newcomer gets one of their own."""

    entry: Number
    slot: Annotated[int, Meta(ge=0, le=1)]
    name: Typed | None  # None for a bot


class Draw(_Order, frozen=True):
    resting: Numbers = ()  # who are given byes


class StartRound(_Order, frozen=True):
    pass


class Pause(_Order, frozen=True):
    on: bool


class Feature(_Order, frozen=True):
    table: Number


class _Ruling(_Order, frozen=True):
    round: Number
    table: Number


class Forfeit(_Ruling, frozen=True):
    entries: Numbers


class Correct(_Ruling, frozen=True):
    """Ends the table with these scores, in the order of its entries."""

    scores: Annotated[tuple[Score, ...], Meta(max_length=9)]


class Reopen(_Ruling, frozen=True):
    """Takes a forfeit back, so that the table plays on."""


class Redeal(_Ruling, frozen=True):
    """Calls off the hand in progress."""


class Finish(_Order, frozen=True):
    """Fixes the standings as they are, and pays any prizes."""


class Cancel(_Order, frozen=True):
    """Deletes one in which no round has started."""


Ruling: TypeAlias = Forfeit | Correct | Reopen | Redeal
EntryOrder: TypeAlias = MarkPresent | Withdraw | Reinstate | Substitute
Order: TypeAlias = (
    Retitle | AddEntries | AddBots | CallRoll | Draw | StartRound | Pause | Feature | Finish | Cancel
) | (Ruling | EntryOrder)
