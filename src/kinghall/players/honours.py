"""What a hand earned a player beside its gold: a longer run of wins, and perhaps a new rank."""

from msgspec import Struct
from sqlalchemy import Connection, and_, exists, func, or_, select

from kinghall.players import own_seat, ranks
from kinghall.store.schema import hand_seats, hands, todos


class Honours(Struct, frozen=True):
    streak: int = 0
    rank: int | None = None
    is_rated: bool = True  # false for the moment between the payout and the new rating


_SEATS = hand_seats.join(hands)
# The hands that `tallies.counts` counts.
_COUNTED = and_(
    hands.c.ending == "played", hands.c.match.is_(None), or_(hand_seats.c.played == 1, hand_seats.c.net < 0)
)
_WON = and_(hand_seats.c.played == 1, hand_seats.c.place == 1)


def of(connection: Connection, player_id: str, hand_id: str) -> Honours:
    """A hand that did not count, or was not the player's, earned nothing."""
    own = select(hands.c.game, hands.c.ended_ms).select_from(_SEATS).where(_COUNTED)
    if not (hand := connection.execute(own.where(own_seat.in_hand(hand_id, player_id))).first()):
        return Honours()
    waits = connection.scalar(select(exists().where(todos.c.follower == "ranks", todos.c.hand_id == hand_id)))
    return Honours(
        streak=_streak(connection, player_id, hand.game, hand.ended_ms),
        rank=ranks.reached_at(connection, player_id, hand.game, hand.ended_ms),
        is_rated=not waits,
    )


def _streak(connection: Connection, player_id: str, game: str, until_ms: int) -> int:
    ended = hand_seats.c.ended_ms
    so_far = (
        select(ended)
        .select_from(_SEATS)
        .where(hand_seats.c.player_id == player_id, ended <= until_ms, hands.c.game == game, _COUNTED)
    )
    broken_ms = connection.scalar(so_far.where(~_WON).order_by(ended.desc()).limit(1)) or 0
    return connection.execute(so_far.where(ended > broken_ms).with_only_columns(func.count())).scalar_one()
