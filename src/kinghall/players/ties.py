"""What links a player to others, so that an arena can seat them apart. See docs/hosts/collusion.md."""

from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, literal, select, union_all

from kinghall.config.schedule import HOUR_MS
from kinghall.players.networks import LOAD
from kinghall.store.schema import browsers, hand_seats, hands, wishes
from kinghall.store.statement import Statement

RECENT_HANDS = 20
RECENT_MS = 6 * HOUR_MS
MEETINGS = 5


class Ties(Struct, frozen=True):
    player_id: str
    marks: frozenset[str] = frozenset()  # their network, and the browsers that they have used
    known: frozenset[str] = frozenset()  # friends, and those whom they keep meeting
    separated_from: frozenset[str] = frozenset()

    def bars(self, other: "Ties") -> bool:
        """The host has separated the two."""
        return other.player_id in self.separated_from or self.player_id in other.separated_from

    def binds(self, other: "Ties") -> bool:
        return (
            not self.marks.isdisjoint(other.marks)
            or other.player_id in self.known
            or self.player_id in other.known
            or self.bars(other)
        )


def of(
    connection: Connection, player_id: str, network: str, separated_from: frozenset[str], now_ms: int
) -> Ties:
    """The one place that decides what ties players."""
    if network == LOAD:
        return Ties(player_id, separated_from=separated_from)
    rows = _LINKS.rows(connection, me=player_id, since_ms=now_ms - RECENT_MS)
    marks = frozenset(filter(None, (network, *(link for is_mark, link in rows if is_mark))))
    return Ties(player_id, marks, frozenset(link for is_mark, link in rows if not is_mark), separated_from)


_ME = bindparam("me", type_=browsers.c.player_id.type)
_RETURNED, _OWN = wishes.alias(), hand_seats.alias()
_LATEST = (
    select(_OWN.c.hand_id)
    .join(hands, hands.c.id == _OWN.c.hand_id)
    .where(_OWN.c.player_id == _ME, _OWN.c.ended_ms > bindparam("since_ms"))
    .where(hands.c.match.is_(None), hands.c.ending == "played")
    .order_by(_OWN.c.ended_ms.desc())
    .limit(RECENT_HANDS)
)
_LINKS = Statement(
    union_all(
        select(literal(1), browsers.c.mark).where(browsers.c.player_id == _ME),
        select(literal(0), wishes.c.friend_id)
        .join(_RETURNED, (_RETURNED.c.player_id == wishes.c.friend_id) & (_RETURNED.c.friend_id == _ME))
        .where(wishes.c.player_id == _ME),
        select(literal(0), hand_seats.c.player_id)
        .where(hand_seats.c.hand_id.in_(_LATEST), hand_seats.c.player_id != _ME)
        .group_by(hand_seats.c.player_id)
        .having(func.count() >= MEETINGS),
    )
)
