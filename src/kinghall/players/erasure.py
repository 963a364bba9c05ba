"""A player's own data: a copy of it, and its deletion."""

from typing import Any

from sqlalchemy import Connection, select

from kinghall.store import schema
from kinghall.store.schema import clubs
from kinghall.store.schema.conduct import reports
from kinghall.wallet import escrow, ledger
from kinghall.wallet.ledger import Leg
from kinghall.world import DeniedError

GONE_NAME = "无名氏"

# What is about the player alone. The ledger and the hands are also other people's, so they stay, unnamed.
_PERSONAL = (
    *(
        schema.accounts,
        schema.sessions,
        schema.return_codes,
        schema.discarded,
        schema.browsers,
        schema.pairings,
        schema.wishes,
        schema.tallies,
        schema.progress,
        schema.mail,
        schema.bouts,
    ),
    *(
        schema.ratings,
        schema.rating_days,
        schema.winnings,
        schema.streaks,
        schema.attempts,
        schema.shared_replays,
    ),
    *(schema.duplicate_scores, schema.balances),
    *(clubs.club_members, clubs.club_scores, clubs.club_rivalries, clubs.competitors),
)
_NEVER_SHOWN = {
    "player_id",
    "token_hash",
    "password_hash",
    "recovery_hash",
    "code",
    "code_hash",
    "mark",
    "bout",
}


def copy(connection: Connection, player_id: str) -> dict[str, Any]:
    def rows(query: Any) -> list[dict[str, Any]]:
        found = connection.execute(query).mappings()
        return [
            {str(name): value for name, value in row.items() if name not in _NEVER_SHOWN} for row in found
        ]

    statement = (
        select(schema.entries, schema.postings.c.at_ms).join(schema.postings).order_by(schema.entries.c.id)
    )
    return {
        "player": rows(select(schema.players).filter_by(id=player_id))[0],
        "entries": rows(
            statement.where(schema.entries.c.player_id == player_id, schema.entries.c.account == "player")
        ),
        **{table.name: rows(select(table).filter_by(player_id=player_id)) for table in (*_PERSONAL, reports)},
    }


def erase(connection: Connection, player_id: str, at_ms: int) -> None:
    unfollowed = select(schema.todos.c.hand_id).join(
        schema.hand_seats, schema.hand_seats.c.hand_id == schema.todos.c.hand_id
    )
    busy = (
        select(schema.members.c.match_id).filter_by(player_id=player_id),
        unfollowed.filter_by(player_id=player_id),
    )
    if escrow.is_in_open_hand(connection, player_id) or any(
        connection.scalar(query.limit(1)) for query in busy
    ):
        raise DeniedError("still_playing")
    owned = connection.execute(select(schema.balances).filter_by(player_id=player_id)).all()
    legs = [
        leg
        for row in owned
        for leg in (
            Leg("player", -row.amount, player_id, row.asset),
            Leg("sink", row.amount, None, row.asset),
        )
    ]
    ledger.post(connection, f"farewell:{player_id}", legs, at_ms)
    for table in _PERSONAL:
        connection.execute(table.delete().filter_by(player_id=player_id))
    connection.execute(schema.wishes.delete().filter_by(friend_id=player_id))
    connection.execute(reports.update().filter_by(player_id=player_id).values(text=""))
    blank = {"name": GONE_NAME, "avatar": 0, "last_game": None, "card_back": None, "deleted_ms": at_ms}
    connection.execute(schema.players.update().filter_by(id=player_id).values(blank))
