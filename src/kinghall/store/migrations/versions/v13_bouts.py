"""Each player's hand of 陪练."""

from kinghall.store.migrations.columns import create, text

revision = "13"
down_revision = "12"


def upgrade() -> None:
    create("bouts", text("player_id", "players.id", key=True), text("bout"))
