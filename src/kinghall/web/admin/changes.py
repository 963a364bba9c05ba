"""What the host can change. Each function makes a change, and returns its line for the log."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kinghall.anticheat import flags
from kinghall.config.schedule import HOUR_MS
from kinghall.players import credentials, guests, reports, returning, sanctions
from kinghall.players.sanctions import Kind, Sanction
from kinghall.rewards import announcements
from kinghall.store import host_log
from kinghall.store.host_log import Change
from kinghall.web.admin import grants
from kinghall.web.admin.inputs import Id, reason_of
from kinghall.world import DeniedError

MOST_HOURS = 24 * 3650


class Impose(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    player_id: Id
    reason: str
    other_id: Id | None = None
    hours: Annotated[int, Meta(ge=1, le=MOST_HOURS)] | None = None  # None is for good
    key: Id | None = None  # the page's own, so that sending it again acts once

    def __post_init__(self) -> None:
        if (self.kind == "separate") != (self.other_id is not None) or self.other_id == self.player_id:
            raise ValueError("a separation, and nothing else, takes a second player")
        if (self.kind, self.hours is None) in (("mute", True), ("warn", False)):
            raise ValueError("a mute has a term, and a warning has none")


class Dismiss(Struct, frozen=True, forbid_unknown_fields=True):
    case: Literal["report", "flag"]
    id: Id
    player_id: Id  # anyone whom it accuses
    reason: str = ""


class HandBack(Struct, frozen=True, forbid_unknown_fields=True):
    key: Annotated[str, Meta(min_length=24, max_length=64)]  # random; the code follows from it
    player_id: Id
    reason: str


class Undo(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    reason: str = ""


def impose(connection: Connection, asked: Impose, change_id: str, now_ms: int) -> Change:
    sanction = Sanction(
        id=change_id,
        kind=asked.kind,
        player_id=asked.player_id,
        other_id=asked.other_id,
        reason=reason_of(asked.reason),
        at_ms=now_ms,
        until_ms=None if asked.hours is None else now_ms + asked.hours * HOUR_MS,
    )
    sanctions.impose(connection, sanction)
    return Change(
        id=change_id,
        at_ms=now_ms,
        action=sanction.kind,
        reason=sanction.reason,
        player_ids=sanction.player_ids,
        details={} if asked.hours is None else {"hours": asked.hours},
    )


def dismiss(connection: Connection, asked: Dismiss, change_id: str, now_ms: int) -> Change:
    reason = reason_of(asked.reason, optional=True)
    if asked.case == "report":
        if not reports.close(connection, asked.id, now_ms):
            raise DeniedError("done_already")
        player_ids = reports.accused_in(connection, asked.id)
    else:
        found = [flag for flag in flags.of_players(connection, [asked.player_id]) if flag.id == asked.id]
        if not found:
            raise DeniedError("done_already")
        flags.close(connection, asked.id, now_ms)
        player_ids = found[0].player_ids
    return Change(
        id=change_id,
        at_ms=now_ms,
        action=f"dismiss_{asked.case}",
        reason=reason,
        player_ids=player_ids,
        details={"case": asked.id},
    )


def hand_back(connection: Connection, asked: HandBack, change_id: str, now_ms: int) -> Change:
    reason = reason_of(asked.reason)
    if not guests.is_present(connection, asked.player_id):
        raise DeniedError("no_such_player")
    code_hash = credentials.recovery_hash(credentials.recovery_code(asked.key))
    returning.add(connection, asked.player_id, code_hash, now_ms, now_ms + returning.FROM_THE_HOST_MS)
    return Change(
        id=change_id, at_ms=now_ms, action="hand_back", reason=reason, player_ids=(asked.player_id,)
    )


def undo(connection: Connection, asked: Undo, change_id: str, now_ms: int) -> Change:
    line = host_log.find(connection, asked.id)
    if line is None or line.undone or line.change.undoes:
        raise DeniedError("done_already")
    change = line.change
    reason = reason_of(asked.reason, optional=not is_sanction(change))
    match change.action:
        case "dismiss_report":
            reports.reopen(connection, str(change.details["case"]))
        case "dismiss_flag":
            flags.reopen(connection, str(change.details["case"]))
        case "hand_back":
            returning.revoke(connection, change.player_ids[0], change.at_ms)
        case "grant":
            grants.take_back(connection, change, change_id, now_ms)
        case "notice" | "double" | "streak" | "drop":
            if not announcements.withdraw(connection, change.id, now_ms):
                raise DeniedError("done_already")
        case _ if is_sanction(change):
            sanctions.undo(connection, change.id, reason, now_ms)
        case _:  # a setting is changed back on its own page
            raise DeniedError("done_already")
    return replace(change, id=change_id, at_ms=now_ms, reason=reason, undoes=change.id)


def is_sanction(change: Change) -> bool:
    return change.action in get_args(Kind)
