"""Clubs and competitions. Earlier releases could not take up their matches, nor delete their members."""

import sqlalchemy as sa
from alembic import op

from kinghall.store.migrations.columns import create, text, whole

revision = "11"
down_revision = "10"


def upgrade() -> None:
    _clubs()
    _competitions()
    op.add_column("matches", text("club_id", optional=True))
    op.create_index("matches_by_club", "matches", ["club_id"])
    op.execute("UPDATE facts SET value = '11' WHERE name = 'oldest_schema'")


def _clubs() -> None:
    create(
        "clubs",
        text("id", key=True),
        text("number"),
        text("name"),
        text("notice"),
        whole("needs_approval"),
        text("presets"),
        whole("founded_ms"),
        sa.UniqueConstraint("number", name="one_club_for_each_number"),
    )
    create(
        "club_members",
        text("club_id", "clubs.id", key=True),
        text("player_id", "players.id", key=True),
        text("role"),
        whole("since_ms"),
        sa.Index("club_members_by_player", "player_id"),
    )
    create(
        "club_sheets",
        text("club_id", "clubs.id", key=True),
        text("id", key=True),
        text("day"),
        text("game"),
        whole("started_ms"),
    )
    create(
        "club_hands",
        text("hand_id", "hands.id", key=True),
        text("club_id", "clubs.id"),
        text("sheet_id"),
        whole("number"),
        sa.Index("club_hands_by_sheet", "club_id", "sheet_id", "number"),
    )
    create(
        "club_scores",
        text("club_id", "clubs.id", key=True),
        text("period", key=True),
        text("player_id", "players.id", key=True),
        text("game", key=True),
        *map(whole, ("points", "hands", "wins")),
        sa.Index("club_scores_by_player", "player_id"),
    )
    create(
        "club_rivalries",
        text("club_id", "clubs.id", key=True),
        text("player_id", "players.id", key=True),
        text("rival_id", "players.id", key=True),
        *map(whole, ("against", "ahead", "behind", "together", "won_together")),
        sa.Index("club_rivalries_by_player", "player_id"),
    )


def _competitions() -> None:
    create(
        "competitions",
        text("id", key=True),
        text("club_id"),
        *map(whole, ("made_ms", "is_over", "clock_runs")),
        text("body"),
        sa.Index("competitions_by_club", "club_id", "is_over", "made_ms"),
        sa.Index("competitions_by_clock", "clock_runs"),
    )
    create(
        "competitors",
        text("player_id", "players.id", key=True),
        text("competition_id", "competitions.id", key=True),
    )
    create(
        "competition_log",
        text("competition_id", "competitions.id", key=True),
        text("key", key=True),
        whole("number"),
        text("body"),
    )
