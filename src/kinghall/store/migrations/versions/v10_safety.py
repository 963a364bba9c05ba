"""What keeps players, gold and ranks safe. Earlier releases would misjudge the hands of this one."""

import sqlalchemy as sa
from alembic import op

from kinghall.store.migrations.columns import WHOLE, text

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.add_column("hand_seats", sa.Column("played", WHOLE, nullable=False, server_default="1"))
    op.add_column("ratings", sa.Column("beaten", sa.Text, nullable=False, server_default=""))
    op.add_column("duplicate_sets", text("terms", optional=True))
    op.execute("UPDATE facts SET value = '10' WHERE name = 'oldest_schema'")
