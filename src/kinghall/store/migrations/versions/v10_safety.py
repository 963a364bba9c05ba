"""What keeps players, gold and ranks safe. Earlier releases would misjudge the hands of this one."""

import sqlalchemy as sa
from alembic import op

from kinghall.store.migrations.columns import WHOLE, create, text, whole

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.add_column("hand_seats", sa.Column("played", WHOLE, nullable=False, server_default="1"))
    op.add_column("ratings", sa.Column("beaten", sa.Text, nullable=False, server_default=""))
    op.add_column("duplicate_sets", text("terms", optional=True))
    op.add_column("races", sa.Column("awarded_ms", WHOLE))
    create(
        "terms",
        text("kind", key=True),
        text("name", key=True),
        whole("starts_ms"),
        whole("ends_ms"),
        text("rules"),
    )
    create(
        "return_codes",
        text("code_hash", key=True),
        text("player_id", "players.id"),
        whole("made_ms"),
        sa.Column("expires_ms", WHOLE),
        sa.Index("return_codes_by_player", "player_id"),
    )
    create("discarded", text("player_id", "players.id", key=True))
    op.execute(
        "INSERT INTO discarded SELECT player_id FROM balances WHERE asset = 'gold' "
        "EXCEPT SELECT player_id FROM sessions EXCEPT SELECT player_id FROM accounts"
    )
    for table in ("dossiers", "mail"):  # which pruning and tournaments used to leave
        op.execute(
            f"DELETE FROM {table} WHERE player_id IN (SELECT id FROM players WHERE deleted_ms IS NOT NULL)"
        )
    op.execute("UPDATE facts SET value = '10' WHERE name = 'oldest_schema'")
