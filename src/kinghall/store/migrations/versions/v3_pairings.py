"""Codes with which a phone signs a TV in."""

from kinghall.store.migrations.columns import create, text, whole

revision = "3"
down_revision = "2"


def upgrade() -> None:
    create(
        "pairings",
        text("code", key=True),
        text("token_hash"),
        text("network"),
        whole("expires_ms"),
        text("player_id", "players.id", optional=True),
    )
