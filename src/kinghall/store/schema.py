"""Today's tables. The migrations build them, and a test holds the two together."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

# SQLite's strict tables know no BIGINT, and its INTEGER has 64 bits already.
WHOLE = BigInteger().with_variant(Integer, "sqlite")

metadata = MetaData()


def _table(name: str, *parts: Any) -> Table:
    return Table(name, metadata, *parts, sqlite_strict=True)


def _text(name: str, *parts: Any, key: bool = False, optional: bool = False) -> Column[str]:
    return Column(name, Text, *parts, primary_key=key, nullable=optional)


def _whole(name: str, *, key: bool = False) -> Column[int]:
    return Column(name, WHOLE, primary_key=key, nullable=False, autoincrement=False)


def _player(name: str = "player_id") -> Column[str]:
    return _text(name, ForeignKey("players.id"), key=True)


facts = _table("facts", _text("name", key=True), _text("value"))

players = _table(
    "players",
    _text("id", key=True),
    _text("name"),
    _whole("avatar"),
    _text("last_game", optional=True),
    _whole("created_ms"),
    _text("card_back", optional=True),
    Column("deleted_ms", WHOLE),
)

sessions = _table(
    "sessions",
    _text("token_hash", key=True),
    _text("player_id", ForeignKey("players.id")),
    _whole("created_ms"),
    _whole("seen_ms"),
    _text("device", optional=True),
    Index("sessions_by_player", "player_id"),
)

balances = _table(
    "balances",
    _player(),
    _text("asset", key=True),
    _whole("amount"),
    CheckConstraint("amount >= 0", name="balance_is_not_negative"),
    Index("balances_by_amount", "asset", "amount", "player_id"),
)

postings = _table("postings", _text("key", key=True), _text("reason"), _whole("at_ms"))

entries = _table(
    "entries",
    Column("id", WHOLE, primary_key=True),
    _text("posting_key", ForeignKey("postings.key")),
    _text("account"),
    _text("player_id", ForeignKey("players.id"), optional=True),
    _text("asset"),
    _whole("amount"),
    Index("entries_by_posting", "posting_key"),
    Index("entries_by_player", "player_id", "id"),
)

journal = _table("journal", _text("owner", key=True), _whole("seq", key=True), _whole("at_ms"), _text("body"))

open_hands = _table("open_hands", _text("id", key=True), _text("table_id"), _whole("first_seq"))

# The key is what allows a player one seat.
seats = _table(
    "seats",
    _player(),
    _text("hand_id"),
    _whole("stack"),
    _whole("fee"),
    CheckConstraint("stack >= 0 AND fee >= 0", name="escrow_is_not_negative"),
    Index("seats_by_hand", "hand_id"),
)

hands = _table(
    "hands",
    _text("id", key=True),
    _text("game"),
    _text("arena"),
    _text("ending"),
    _whole("fee"),
    _whole("ended_ms"),
    _text("record"),
    _text("match", optional=True),  # its kind, for a hand played for points
    Column("opens_ms", WHOLE),
    Index("hands_by_time", "ended_ms", "id"),
)

hand_seats = _table(
    "hand_seats",
    _text("hand_id", ForeignKey("hands.id"), key=True),
    _whole("seat", key=True),
    _text("player_id", ForeignKey("players.id"), optional=True),
    _text("bot_name", optional=True),
    _whole("net"),
    _whole("side"),
    _whole("place"),
    _text("counters"),
    _whole("ended_ms"),
    Index("hand_seats_by_player", "player_id", "ended_ms"),
)

todos = _table(
    "todos",
    _text("follower", key=True),
    _text("hand_id", ForeignKey("hands.id"), key=True),
    _whole("due_ms"),
)

tallies = _table(
    "tallies",
    _player(),
    _text("game", key=True),
    _text("counter", key=True),
    _whole("value"),
)

# Each player's counts and times on the way to rewards. What has been paid is in the ledger alone.
progress = _table(
    "progress",
    _player(),
    _text("name", key=True),
    _whole("value"),
)

network_counts = _table(
    "network_counts",
    _text("day", key=True),
    _text("network", key=True),
    _text("name", key=True),
    _whole("value"),
)

packs = _table(
    "packs",
    _text("code", key=True),
    _text("owner_id", ForeignKey("players.id")),
    _whole("drop_ms"),
    _whole("expires_ms"),
    _text("amounts"),
    UniqueConstraint("owner_id", "drop_ms", name="one_pack_for_each_drop"),
)

pack_shares = _table(
    "pack_shares",
    _text("code", ForeignKey("packs.code"), key=True),
    _whole("number", key=True),
    _text("player_id", ForeignKey("players.id")),
    _whole("at_ms"),
    UniqueConstraint("player_id", "code", name="one_share_each"),
)

races = _table("races", _text("id", key=True), _whole("ends_ms"), _text("rules"))

streaks = _table(
    "streaks",
    _text("race_id", ForeignKey("races.id"), key=True),
    _player(),
    _whole("current"),
    _whole("best"),
    _whole("best_ms"),
)

mail = _table(
    "mail",
    _player(),
    _text("id", key=True),
    _whole("sent_ms"),
    _text("content"),
)

pairings = _table(
    "pairings",
    _text("code", key=True),
    _text("token_hash"),  # of the session that shows the code
    _text("network"),
    _whole("expires_ms"),
    _text("player_id", ForeignKey("players.id"), optional=True),  # who confirmed it
)

accounts = _table(
    "accounts",
    _player(),
    _text("username"),
    _text("folded"),  # the same for names that differ only in case or width
    _text("password_hash"),
    _text("recovery_hash"),
    UniqueConstraint("folded", name="one_account_for_each_username"),
)

# Two players are friends when each has a wish for the other.
wishes = _table(
    "wishes", _player(), _player("friend_id"), _whole("at_ms"), Index("wishes_by_friend", "friend_id")
)

ratings = _table(
    "ratings",
    _player(),
    _text("game", key=True),
    _text("season", key=True),
    _whole("mu"),  # in thousandths, as is sigma
    _whole("sigma"),
    _whole("score"),
    _whole("hands"),
    Index("ratings_by_score", "game", "season", "score", "player_id"),
)

rating_days = _table(
    "rating_days", _player(), _text("game", key=True), _text("day", key=True), _whole("score")
)

winnings = _table(
    "winnings",
    _text("week", key=True),
    _player(),
    _whole("net"),
    Index("winnings_by_net", "week", "net", "player_id"),
)

# Rooms, tournaments and duplicate runs that are still open. Their states are in the journal.
matches = _table(
    "matches",
    _text("id", key=True),
    _text("kind"),
    _text("code"),
    UniqueConstraint("code", name="one_match_for_each_code"),
)

# The key is what allows a player one match.
members = _table("members", _player(), _text("match_id"), Index("members_by_match", "match_id"))

attempts = _table("attempts", _player(), _text("name", key=True), _text("day", key=True), _whole("value"))

duplicate_sets = _table(
    "duplicate_sets", _text("day", key=True), _text("game"), _whole("deals"), _text("secret")
)

duplicate_scores = _table(
    "duplicate_scores", _text("day", key=True), _player(), _whole("deal", key=True), _whole("net")
)

shared_replays = _table(
    "shared_replays",
    _text("token", key=True),
    _text("hand_id", ForeignKey("hands.id")),
    _text("player_id", ForeignKey("players.id")),
    UniqueConstraint("player_id", "hand_id", name="one_link_for_each_replay"),
)
