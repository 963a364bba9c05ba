"""Accounts, friends, ratings, matches for points, and shared replays."""

import sqlalchemy as sa
from alembic import op

from kinghall.store.migrations.columns import WHOLE, create, text, whole

revision = "4"
down_revision = "3"


def upgrade() -> None:
    _people()
    _standings()
    _matches()


def _player(name: str = "player_id") -> sa.Column[str]:
    return text(name, "players.id", key=True)


def _people() -> None:
    op.add_column("players", sa.Column("deleted_ms", WHOLE))
    op.add_column("sessions", text("device", optional=True))
    create(
        "accounts",
        _player(),
        text("username"),
        text("folded"),
        text("password_hash"),
        text("recovery_hash"),
        sa.UniqueConstraint("folded", name="one_account_for_each_username"),
    )
    create("wishes", _player(), _player("friend_id"), whole("at_ms"))
    op.create_index("wishes_by_friend", "wishes", ["friend_id"])


def _standings() -> None:
    figures = (whole(name) for name in ("mu", "sigma", "score", "hands"))
    create("ratings", _player(), text("game", key=True), text("season", key=True), *figures)
    op.create_index("ratings_by_score", "ratings", ["game", "season", "score", "player_id"])
    create("rating_days", _player(), text("game", key=True), text("day", key=True), whole("score"))
    create("winnings", text("week", key=True), _player(), whole("net"))
    op.create_index("winnings_by_net", "winnings", ["week", "net", "player_id"])
    op.create_index("balances_by_amount", "balances", ["asset", "amount", "player_id"])


def _matches() -> None:
    op.add_column("hands", text("match", optional=True))
    op.add_column("hands", sa.Column("opens_ms", WHOLE))
    create(
        "matches",
        text("id", key=True),
        text("kind"),
        text("code"),
        sa.UniqueConstraint("code", name="one_match_for_each_code"),
    )
    create("members", _player(), text("match_id"))
    op.create_index("members_by_match", "members", ["match_id"])
    create("attempts", _player(), text("name", key=True), text("day", key=True), whole("value"))
    create("duplicate_sets", text("day", key=True), text("game"), whole("deals"), text("secret"))
    create("duplicate_scores", text("day", key=True), _player(), whole("deal", key=True), whole("net"))
    create(
        "shared_replays",
        text("token", key=True),
        text("hand_id", "hands.id"),
        text("player_id", "players.id"),
        sa.UniqueConstraint("player_id", "hand_id", name="one_link_for_each_replay"),
    )
