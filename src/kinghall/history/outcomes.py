"""What a hand came to, for a player who was not there at its end."""

from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.players import own_seat
from kinghall.store.history import Ending
from kinghall.store.schema import hand_seats, hands
from kinghall.wallet import escrow, ledger
from kinghall.world import DeniedError


class HandOutcome(Struct, frozen=True):
    ending: Ending
    net: int
    fee: int


def outcome(connection: Connection, player_id: str, hand_id: str) -> HandOutcome:
    """Once the player's own part is settled, though the hand may go on."""
    query = select(hands.c.ending, hand_seats.c.net, hands.c.fee).join(hand_seats)
    if row := connection.execute(query.where(own_seat.in_hand(hand_id, player_id))).first():
        return HandOutcome(*row)
    if legs := ledger.legs_of(connection, escrow.early_key(hand_id, player_id)):
        amounts = {leg.account: leg.amount for leg in legs}
        return HandOutcome("played", -amounts.get("house", 0), amounts.get("sink", 0))
    raise DeniedError("no_such_hand")
