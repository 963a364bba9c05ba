"""Friends, who have each asked for the other, and recent table-mates."""

from typing import Literal, TypeAlias

from sqlalchemy import Connection, func, select

from kinghall.players import guests
from kinghall.store.database import insert_new
from kinghall.store.schema import hand_seats, wishes
from kinghall.world import DeniedError

MOST_FRIENDS = 200
RECENT_HANDS = 30

Bond: TypeAlias = Literal["friend", "asked", "asking", "none"]  # asked by this player; asking this player


def bonds(connection: Connection, player_id: str) -> dict[str, Bond]:
    asked = set(connection.scalars(select(wishes.c.friend_id).filter_by(player_id=player_id)))
    wished_by = select(wishes.c.player_id).filter_by(friend_id=player_id)
    mutual = set(connection.scalars(wished_by.where(wishes.c.player_id.in_(asked))))
    newest = connection.scalars(wished_by.order_by(wishes.c.at_ms.desc()).limit(MOST_FRIENDS))
    found: dict[str, Bond] = dict.fromkeys(newest, "asking")
    for other in sorted(asked):
        found[other] = "friend" if other in mutual else "asked"
    return found


def of(connection: Connection, player_id: str) -> list[str]:
    return [other for other, bond in bonds(connection, player_id).items() if bond == "friend"]


def is_asked(connection: Connection, player_id: str) -> bool:
    """Someone waits for this player's answer."""
    answered = select(wishes.c.friend_id).filter_by(player_id=player_id).correlate(None)
    waiting = select(wishes.c.at_ms).filter_by(friend_id=player_id).where(wishes.c.player_id.not_in(answered))
    return connection.scalar(waiting.limit(1)) is not None


def ask(connection: Connection, player_id: str, other: str, at_ms: int) -> None:
    """Also how a request is accepted."""
    if other == player_id or not guests.is_present(connection, other):
        raise DeniedError("no_such_player")
    insert_new(connection, wishes, player_id=player_id, friend_id=other, at_ms=at_ms)
    if (
        connection.scalar(select(func.count()).select_from(wishes).filter_by(player_id=player_id)) or 0
    ) > MOST_FRIENDS:
        raise DeniedError("too_many_friends", most=MOST_FRIENDS)


def part(connection: Connection, player_id: str, other: str) -> None:
    """Declines, withdraws or ends it."""
    for one, another in ((player_id, other), (other, player_id)):
        connection.execute(wishes.delete().filter_by(player_id=one, friend_id=another))


def table_mates(connection: Connection, player_id: str) -> list[str]:
    """Most recent first."""
    own = select(hand_seats.c.hand_id).filter_by(player_id=player_id).order_by(hand_seats.c.ended_ms.desc())
    query = select(hand_seats.c.player_id).where(hand_seats.c.hand_id.in_(own.limit(RECENT_HANDS)))
    mates = connection.scalars(
        query.where(hand_seats.c.player_id != player_id).order_by(hand_seats.c.ended_ms.desc())
    )
    return list(dict.fromkeys(mates))
