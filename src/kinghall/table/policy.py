"""What differs between a table in an arena and one in a match: who sits, and what follows a hand."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from msgspec import Struct

from kinghall.games.arena import Arena
from kinghall.games.rules import Carry, Result
from kinghall.players.persona import Persona
from kinghall.protocol.messages import Ticket
from kinghall.runtime.actor import Effects
from kinghall.table.entries import Occasion, Pilot
from kinghall.table.members import TableMembers
from kinghall.wallet.escrow import UnseatableError

REDEAL_MS = 2_000
NEXT_HAND_MS = 15_000  # or until everyone has pressed 继续
SHEET_MS = 300_000  # how long a returning page still finds its result sheet


class Deal(Struct, frozen=True, kw_only=True):
    """A hand that is to be played. With no occasion, its people stake gold."""

    hand: str
    game: str
    arena: Arena
    sitters: Sequence[str | Persona]
    carry: Carry
    secret: str
    turn_seconds: int
    pilots: Mapping[str, Pilot]  # of those who do not begin by playing for themselves
    occasion: Occasion | None = None


class Policy(Protocol):
    members: TableMembers

    def handle(self, effects: Effects[Any], message: object) -> Deal | None:
        """Sees each message after the table has. It may set timers of its own, or ask for a deal."""

    def admits(self, effects: Effects[Any], ticket: Ticket) -> bool:
        """Whether a newcomer may watch."""

    def cannot_seat(self, effects: Effects[Any], error: UnseatableError) -> None: ...

    def after_hand(self, effects: Effects[Any], result: Result) -> None: ...

    def next_in_ms(self) -> int | None:
        """Until the next deal, if there will be one."""


def rest_ms(pace: float, *, is_void: bool) -> int:
    return round((REDEAL_MS if is_void else NEXT_HAND_MS) * pace)
