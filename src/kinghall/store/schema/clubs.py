"""Clubs, and the competitions that they or the host run."""

from sqlalchemy import ForeignKey, Index, UniqueConstraint

from kinghall.store.schema.columns import player, table, text, whole

clubs = table(
    "clubs",
    text("id", key=True),
    text("number"),
    text("name"),
    text("notice"),
    whole("needs_approval"),
    text("presets"),
    whole("founded_ms"),
    UniqueConstraint("number", name="one_club_for_each_number"),
)

club_members = table(
    "club_members",
    text("club_id", ForeignKey("clubs.id"), key=True),
    player(),
    text("role"),
    whole("since_ms"),
    Index("club_members_by_player", "player_id"),
)

# One match in one of a club's rooms. Ids begin with the time.
club_sheets = table(
    "club_sheets",
    text("club_id", ForeignKey("clubs.id"), key=True),
    text("id", key=True),
    text("day"),
    text("game"),
    whole("started_ms"),
)

club_hands = table(
    "club_hands",
    text("hand_id", ForeignKey("hands.id"), key=True),
    text("club_id", ForeignKey("clubs.id")),
    text("sheet_id"),
    whole("number"),
    Index("club_hands_by_sheet", "club_id", "sheet_id", "number"),
)

# Running totals, so that no page adds up a club's hands.
club_scores = table(
    "club_scores",
    text("club_id", ForeignKey("clubs.id"), key=True),
    text("period", key=True),
    player(),
    text("game", key=True),
    whole("points"),
    whole("hands"),
    whole("wins"),
    Index("club_scores_by_player", "player_id"),
)

club_rivalries = table(
    "club_rivalries",
    text("club_id", ForeignKey("clubs.id"), key=True),
    player(),
    player("rival_id"),
    whole("against"),
    whole("ahead"),
    whole("behind"),
    whole("together"),
    whole("won_together"),
    Index("club_rivalries_by_player", "player_id"),
)

# `body` is all of it. The other columns are for finding one, and for its round's clock.
competitions = table(
    "competitions",
    text("id", key=True),
    text("club_id"),  # empty for the host's
    whole("made_ms"),
    whole("is_over"),
    whole("clock_runs"),
    text("body"),
    Index("competitions_by_club", "club_id", "is_over", "made_ms"),
    Index("competitions_by_clock", "clock_runs"),
)

competitors = table("competitors", player(), text("competition_id", ForeignKey("competitions.id"), key=True))

competition_log = table(
    "competition_log",
    text("competition_id", ForeignKey("competitions.id"), key=True),
    text("key", key=True),
    whole("number"),
    text("body"),
)
