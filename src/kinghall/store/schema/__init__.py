"""Today's tables. The migrations build them, and a test holds the two together."""

from sqlalchemy import CheckConstraint, Column, ForeignKey, Index, Text, UniqueConstraint

from kinghall.store.schema import clubs as clubs
from kinghall.store.schema import conduct as conduct
from kinghall.store.schema import host as host
from kinghall.store.schema import watch as watch
from kinghall.store.schema.columns import WHOLE, player, table, text, whole
from kinghall.store.schema.columns import metadata as metadata

facts = table("facts", text("name", key=True), text("value"))

players = table(
    "players",
    text("id", key=True),
    text("name"),
    whole("avatar"),
    text("last_game", optional=True),
    whole("created_ms"),
    text("card_back", optional=True),
    Column("deleted_ms", WHOLE),
)

sessions = table(
    "sessions",
    text("token_hash", key=True),
    text("player_id", ForeignKey("players.id")),
    whole("created_ms"),
    whole("seen_ms"),
    text("device", optional=True),
    Index("sessions_by_player", "player_id"),
)

# Codes that sign a player in by themselves: a guest's own, and those that the host hands out, which expire.
return_codes = table(
    "return_codes",
    text("code_hash", key=True),
    text("player_id", ForeignKey("players.id")),
    whole("made_ms"),
    Column("expires_ms", WHOLE),
    Index("return_codes_by_player", "player_id"),
)

# Guests who are signed in on no device.
discarded = table("discarded", player())

browsers = table("browsers", player(), text("mark", key=True), whole("seen_ms"))

balances = table(
    "balances",
    player(),
    text("asset", key=True),
    whole("amount"),
    CheckConstraint("amount >= 0", name="balance_is_not_negative"),
    Index("balances_by_amount", "asset", "amount", "player_id"),
)

postings = table("postings", text("key", key=True), text("reason"), whole("at_ms"))

entries = table(
    "entries",
    Column("id", WHOLE, primary_key=True),
    text("posting_key", ForeignKey("postings.key")),
    text("account"),
    text("player_id", ForeignKey("players.id"), optional=True),
    text("asset"),
    whole("amount"),
    Index("entries_by_posting", "posting_key"),
    Index("entries_by_player", "player_id", "id"),
)

journal = table("journal", text("owner", key=True), whole("seq", key=True), whole("at_ms"), text("body"))

open_hands = table(
    "open_hands", text("id", key=True), text("table_id"), whole("first_seq"), text("node", optional=True)
)

# The processes of a hall on several machines. Times are on the database's clock.
nodes = table("nodes", text("id", key=True), whole("joined_ms"), whole("expires_ms"), whole("has_bus"))

# The key is what allows a player one seat.
seats = table(
    "seats",
    player(),
    text("hand_id"),
    whole("stack"),
    whole("fee"),
    CheckConstraint("stack >= 0 AND fee >= 0", name="escrow_is_not_negative"),
    Index("seats_by_hand", "hand_id"),
)

hands = table(
    "hands",
    text("id", key=True),
    text("game"),
    text("arena"),
    text("ending"),
    whole("fee"),
    whole("ended_ms"),
    text("record"),
    text("match", optional=True),  # its kind, for a hand played for points
    Column("opens_ms", WHOLE),
    Index("hands_by_time", "ended_ms", "id"),
)

hand_seats = table(
    "hand_seats",
    text("hand_id", ForeignKey("hands.id"), key=True),
    whole("seat", key=True),
    text("player_id", ForeignKey("players.id"), optional=True),
    text("bot_name", optional=True),
    whole("net"),
    whole("side"),
    whole("place"),
    text("counters"),
    whole("ended_ms"),
    Column("played", WHOLE, nullable=False, server_default="1"),
    Index("hand_seats_by_player", "player_id", "ended_ms"),
)

todos = table(
    "todos",
    text("follower", key=True),
    text("hand_id", ForeignKey("hands.id"), key=True),
    whole("due_ms"),
)

tallies = table(
    "tallies",
    player(),
    text("game", key=True),
    text("counter", key=True),
    whole("value"),
)

# Each player's counts and times on the way to rewards. What has been paid is in the ledger alone.
progress = table(
    "progress",
    player(),
    text("name", key=True),
    whole("value"),
)

network_counts = table(
    "network_counts",
    text("day", key=True),
    text("network", key=True),
    text("name", key=True),
    whole("value"),
)

packs = table(
    "packs",
    text("code", key=True),
    text("owner_id", ForeignKey("players.id")),
    whole("drop_ms"),
    whole("expires_ms"),
    text("amounts"),
    UniqueConstraint("owner_id", "drop_ms", name="one_pack_for_each_drop"),
)

pack_shares = table(
    "pack_shares",
    text("code", ForeignKey("packs.code"), key=True),
    whole("number", key=True),
    text("player_id", ForeignKey("players.id")),
    whole("at_ms"),
    UniqueConstraint("player_id", "code", name="one_share_each"),
)

races = table("races", text("id", key=True), whole("ends_ms"), text("rules"), Column("awarded_ms", WHOLE))

# The rules of each task and event, as they stood when its latest period was first played in.
terms = table(
    "terms",
    text("kind", key=True),
    text("name", key=True),
    whole("starts_ms"),
    whole("ends_ms"),
    text("rules"),
)

streaks = table(
    "streaks",
    text("race_id", ForeignKey("races.id"), key=True),
    player(),
    whole("current"),
    whole("best"),
    whole("best_ms"),
)

mail = table(
    "mail",
    player(),
    text("id", key=True),
    whole("sent_ms"),
    text("content"),
)

bouts = table("bouts", player(), text("bout"))  # of 陪练

pairings = table(
    "pairings",
    text("code", key=True),
    text("token_hash"),  # of the session that shows the code
    text("network"),
    whole("expires_ms"),
    text("player_id", ForeignKey("players.id"), optional=True),  # who confirmed it
)

accounts = table(
    "accounts",
    player(),
    text("username"),
    text("folded"),  # the same for names that differ only in case or width
    text("password_hash"),
    text("recovery_hash"),
    UniqueConstraint("folded", name="one_account_for_each_username"),
)

# Two players are friends when each has a wish for the other.
wishes = table(
    "wishes", player(), player("friend_id"), whole("at_ms"), Index("wishes_by_friend", "friend_id")
)

ratings = table(
    "ratings",
    player(),
    text("game", key=True),
    text("season", key=True),
    whole("mu"),  # in thousandths, as is sigma
    whole("sigma"),
    whole("score"),
    whole("hands"),
    Column("beaten", Text, nullable=False, server_default=""),  # people's ids, with spaces between
    Index("ratings_by_score", "game", "season", "score", "player_id"),
)

rating_days = table("rating_days", player(), text("game", key=True), text("day", key=True), whole("score"))

winnings = table(
    "winnings",
    text("week", key=True),
    player(),
    whole("net"),
    Index("winnings_by_net", "week", "net", "player_id"),
)

# Rooms, tournaments and duplicate runs that are still open. Their states are in the journal.
matches = table(
    "matches",
    text("id", key=True),
    text("kind"),
    text("code"),
    text("node", optional=True),
    text("club_id", optional=True),
    UniqueConstraint("code", name="one_match_for_each_code"),
    Index("matches_by_club", "club_id"),
)

# The key is what allows a player one match.
members = table("members", player(), text("match_id"), Index("members_by_match", "match_id"))

attempts = table("attempts", player(), text("name", key=True), text("day", key=True), whole("value"))

duplicate_sets = table(
    "duplicate_sets",
    text("day", key=True),
    text("game"),
    whole("deals"),
    text("secret"),
    text("terms", optional=True),
)

duplicate_scores = table(
    "duplicate_scores", text("day", key=True), player(), whole("deal", key=True), whole("net")
)

shared_replays = table(
    "shared_replays",
    text("token", key=True),
    text("hand_id", ForeignKey("hands.id")),
    text("player_id", ForeignKey("players.id")),
    UniqueConstraint("player_id", "hand_id", name="one_link_for_each_replay"),
)
