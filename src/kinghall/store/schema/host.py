"""What the host's console keeps."""

from sqlalchemy import Index

from kinghall.store.schema.columns import table, text, whole

host_sessions = table("host_sessions", text("token_hash", key=True), whole("ends_ms"))

announcements = table(
    "announcements",
    text("id", key=True),
    text("kind"),
    whole("starts_ms"),
    whole("ends_ms"),
    text("rules"),
    Index("announcements_by_end", "ends_ms"),
)

gold_flows = table(
    "gold_flows", text("day", key=True), text("source", key=True), whole("made"), whole("spent")
)

headcounts = table("headcounts", text("node", key=True), whole("people"))

# What opens a private hall's door. A browser keeps the key that it came in by, so revoking one shuts it out.
door_keys = table(
    "door_keys",
    text("key", key=True),
    text("kind"),
    text("label"),  # for the door's password, the password
    whole("made_ms"),
    whole("is_revoked"),
)
