"""Progress toward rewards, gift packs, races, mail and daily caps."""

import sqlalchemy as sa
from alembic import op

from kinghall.store.migrations.columns import create, text, whole

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("players", text("card_back", optional=True))
    create("progress", text("player_id", "players.id", key=True), text("name", key=True), whole("value"))
    create(
        "network_counts",
        text("day", key=True),
        text("network", key=True),
        text("name", key=True),
        whole("value"),
    )
    create(
        "packs",
        text("code", key=True),
        text("owner_id", "players.id"),
        whole("drop_ms"),
        whole("expires_ms"),
        text("amounts"),
        sa.UniqueConstraint("owner_id", "drop_ms", name="one_pack_for_each_drop"),
    )
    create(
        "pack_shares",
        text("code", "packs.code", key=True),
        whole("number", key=True),
        text("player_id", "players.id"),
        whole("at_ms"),
        sa.UniqueConstraint("player_id", "code", name="one_share_each"),
    )
    create("races", text("id", key=True), whole("ends_ms"), text("rules"))
    create(
        "streaks",
        text("race_id", "races.id", key=True),
        text("player_id", "players.id", key=True),
        whole("current"),
        whole("best"),
        whole("best_ms"),
    )
    create(
        "mail",
        text("player_id", "players.id", key=True),
        text("id", key=True),
        whole("sent_ms"),
        text("content"),
    )
