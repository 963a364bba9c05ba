"""Players, the ledger, the journal and finished hands."""

import sqlalchemy as sa
from alembic import op

from kinghall.store.migrations.columns import WHOLE, create, text, whole

revision = "1"
down_revision = None


def upgrade() -> None:
    create("facts", text("name", key=True), text("value"))
    _players()
    _ledger()
    _hands()


def _players() -> None:
    create(
        "players",
        text("id", key=True),
        text("name"),
        whole("avatar"),
        text("last_game", optional=True),
        whole("created_ms"),
    )
    create(
        "sessions",
        text("token_hash", key=True),
        text("player_id", "players.id"),
        whole("created_ms"),
        whole("seen_ms"),
    )
    op.create_index("sessions_by_player", "sessions", ["player_id"])
    create(
        "tallies",
        text("player_id", "players.id", key=True),
        text("game", key=True),
        text("counter", key=True),
        whole("value"),
    )


def _ledger() -> None:
    create(
        "balances",
        text("player_id", "players.id", key=True),
        text("asset", key=True),
        whole("amount"),
        sa.CheckConstraint("amount >= 0", name="balance_is_not_negative"),
    )
    create("postings", text("key", key=True), text("reason"), whole("at_ms"))
    create(
        "entries",
        sa.Column("id", WHOLE, primary_key=True),
        text("posting_key", "postings.key"),
        text("account"),
        text("player_id", "players.id", optional=True),
        text("asset"),
        whole("amount"),
    )
    op.create_index("entries_by_posting", "entries", ["posting_key"])
    op.create_index("entries_by_player", "entries", ["player_id", "id"])
    create(
        "seats",
        text("player_id", "players.id", key=True),
        text("hand_id"),
        whole("stack"),
        whole("fee"),
        sa.CheckConstraint("stack >= 0 AND fee >= 0", name="escrow_is_not_negative"),
    )
    op.create_index("seats_by_hand", "seats", ["hand_id"])


def _hands() -> None:
    create("journal", text("owner", key=True), whole("seq", key=True), whole("at_ms"), text("body"))
    create("open_hands", text("id", key=True), text("table_id"), whole("first_seq"))
    create(
        "hands",
        text("id", key=True),
        text("game"),
        text("arena"),
        text("ending"),
        whole("fee"),
        whole("ended_ms"),
        text("record"),
    )
    op.create_index("hands_by_time", "hands", ["ended_ms", "id"])
    create(
        "hand_seats",
        text("hand_id", "hands.id", key=True),
        whole("seat", key=True),
        text("player_id", "players.id", optional=True),
        text("bot_name", optional=True),
        whole("net"),
        whole("side"),
        whole("place"),
        text("counters"),
        whole("ended_ms"),
    )
    op.create_index("hand_seats_by_player", "hand_seats", ["player_id", "ended_ms"])
    create("todos", text("follower", key=True), text("hand_id", "hands.id", key=True), whole("due_ms"))
