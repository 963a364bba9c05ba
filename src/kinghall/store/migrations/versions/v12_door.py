"""A private hall's door. Earlier releases would leave it open, and ignore the console's settings."""

from alembic import op

from kinghall.store.migrations.columns import create, text, whole

revision = "12"
down_revision = "11"


def upgrade() -> None:
    create(
        "door_keys", text("key", key=True), text("kind"), text("label"), whole("made_ms"), whole("is_revoked")
    )
    op.execute("UPDATE facts SET value = '12' WHERE name = 'oldest_schema'")
