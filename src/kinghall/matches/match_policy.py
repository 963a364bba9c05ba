"""A table in a match: it plays one hand for points, even with nobody there, and reports the result."""

from collections.abc import Iterable
from typing import Any

from kinghall.games.rules import Result
from kinghall.protocol.addresses import match_address
from kinghall.protocol.messages import Dismiss, Played, Proceeded, Tick, Ticket
from kinghall.runtime.actor import Effects, Started
from kinghall.services import Services
from kinghall.table.hand import HandState
from kinghall.table.journal import Unfinished
from kinghall.table.members import Member, TableMembers
from kinghall.table.policy import SHEET_MS, Deal, rest_ms
from kinghall.table.table import Table
from kinghall.wallet.escrow import UnseatableError

SEAT_RETRY_MS = 2_000
MOST_MEMBERS = 60  # with watchers


class MatchPolicy:
    def __init__(
        self, services: Services, hand_id: str, deal: Deal | None, members: Iterable[Member]
    ) -> None:
        self.members = TableMembers(hand_id)
        self._services = services
        self._deal = deal
        self._next_ms: int | None = None
        for member in members:
            self.members.add(member)

    def handle(self, effects: Effects[Any], message: object) -> Deal | None:
        if self.next_in_ms() and self.members.all_proceed():
            self._next_ms = 0
            effects.send(_match_of(effects.state), Proceeded(effects.state.id))
        return self._deal if isinstance(message, Started | Tick) and not effects.retires else None

    def admits(self, effects: Effects[Any], ticket: Ticket) -> bool:
        return not effects.retires and len(self.members) < MOST_MEMBERS

    def cannot_seat(self, effects: Effects[Any], error: UnseatableError) -> None:
        """Someone was dealt in at an arena just as they came in."""
        effects.after(SEAT_RETRY_MS, Tick())

    def after_hand(self, effects: Effects[Any], result: Result) -> None:
        hand: HandState = effects.state
        self._next_ms = self._services.world.clock.steady_ms() + rest_ms(
            self._services.pace, is_void=result.void
        )
        carry = None if hand.aborted else hand.game.carry(hand.state)
        effects.send(
            _match_of(hand), Played(hand.id, hand.ending, result.net, carry, hand.trusting_at_redeal())
        )
        effects.after(SHEET_MS, Dismiss())

    def next_in_ms(self) -> int | None:
        at_ms = self._next_ms
        return None if at_ms is None else max(0, at_ms - self._services.world.clock.steady_ms())


def resumed_table(services: Services, unfinished: Unfinished) -> Table:
    return Table(
        services, unfinished.table_id, MatchPolicy(services, unfinished.table_id, None, ()), unfinished
    )


def _match_of(hand: HandState) -> str:
    assert hand.opened.occasion is not None
    return match_address(hand.opened.occasion.match)
