"""What the host can give: grants, and announcements. As in `changes`, each returns its line for the log."""

from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import Connection

from kinghall.config.rewards import Asset, EventRules, NoticeRules, PackRules, Prize
from kinghall.config.schedule import Calendar, When
from kinghall.players import guests
from kinghall.rewards import announcements
from kinghall.store.host_log import Change
from kinghall.wallet import ledger
from kinghall.wallet.ledger import Leg, ShortError
from kinghall.web.admin.inputs import Id, line_of, lines_of, reason_of
from kinghall.world import DeniedError

MOST_GIVEN = 1_000_000_000
MOST_ANNOUNCEMENTS = 50  # running or to come
LONGEST_TITLE = 60
LONGEST_BODY = 500

_Gold = Annotated[int, Meta(ge=1, le=MOST_GIVEN)]


class Grant(Struct, frozen=True, forbid_unknown_fields=True):
    key: Id  # the page's own, so that sending it again pays once
    player_id: Id
    asset: Asset
    amount: _Gold
    reason: str


class Announce(Struct, frozen=True, forbid_unknown_fields=True):
    key: Id
    kind: Literal["notice", "double", "streak", "drop"]
    hours: Annotated[int, Meta(ge=1, le=720)]
    starts: Annotated[str, Meta(pattern=r"^(20[0-9-]{8}T[0-9:]{5})?(?!\n)$")] = (
        ""  # in the hall's zone, or now
    )
    title: str = ""
    title_en: str = ""
    body: str = ""
    body_en: str = ""
    gold: Annotated[tuple[_Gold, ...], Meta(max_length=10)] = ()  # enclosed, for each place, or in each pack
    shares: Annotated[int, Meta(ge=1, le=500)] = 1

    def __post_init__(self) -> None:
        if self.starts:
            datetime.fromisoformat(self.starts)
        counts = {"notice": (0, 1), "double": (0,), "streak": range(1, 11), "drop": (1,)}
        if len(self.gold) not in counts[self.kind]:
            raise ValueError("that is the wrong number of amounts")


def grant(connection: Connection, asked: Grant, change_id: str, now_ms: int) -> Change:
    reason = reason_of(asked.reason)
    _pay(connection, asked.player_id, asked.asset, asked.amount, change_id, now_ms)
    return Change(
        id=change_id,
        at_ms=now_ms,
        action="grant",
        reason=reason,
        player_ids=(asked.player_id,),
        details={"asset": asked.asset, "amount": asked.amount},
    )


def take_back(connection: Connection, granted: Change, change_id: str, now_ms: int) -> None:
    asset, amount = str(granted.details["asset"]), int(granted.details["amount"])
    try:
        _pay(connection, granted.player_ids[0], asset, -amount, change_id, now_ms)
    except ShortError:
        raise DeniedError("spent_already") from None
    if not ledger.balance(connection, player_id := granted.player_ids[0], asset):
        guests.take_off(connection, player_id, asset)


def announce(
    calendar: Calendar, connection: Connection, asked: Announce, change_id: str, now_ms: int
) -> Change:
    start = (
        datetime.fromisoformat(asked.starts)
        if asked.starts
        else datetime.fromtimestamp(now_ms // 1000, calendar.zone)
    )
    when = When(on=(start.date().isoformat(),), at=f"{start:%H:%M}", hours=asked.hours)
    window = next(calendar.windows(when, now_ms, 366), None)
    if window is None:
        raise DeniedError("bad_start")
    if len(announcements.unended(connection, now_ms)) >= MOST_ANNOUNCEMENTS:
        raise DeniedError("too_many_announcements", most=MOST_ANNOUNCEMENTS)
    kind, rules = _rules(asked, when)
    announcements.make(connection, change_id, kind, window, rules)
    details: dict[str, int | str] = {"hours": asked.hours, "starts_ms": window.start_ms}
    return Change(
        id=change_id,
        at_ms=now_ms,
        action=asked.kind,
        reason=getattr(rules, "title", ""),
        details=details | {"rules": msgspec.json.encode(rules).decode()},
    )


def _rules(asked: Announce, when: When) -> tuple[announcements.Kind, NoticeRules | EventRules | PackRules]:
    if asked.kind == "drop":
        if asked.gold[0] < asked.shares:
            raise DeniedError("too_many_shares")
        return "drop", PackRules(asked.gold[0], asked.shares, every_hours=24, lasts_hours=asked.hours)
    title = line_of(asked.title, LONGEST_TITLE, "bad_text")
    title_en = line_of(asked.title_en, LONGEST_TITLE, "bad_text", optional=True)
    prizes: tuple[Prize, ...] = tuple({"gold": gold} for gold in asked.gold)
    if asked.kind != "notice":
        return "event", EventRules(title=title, title_en=title_en, kind=asked.kind, when=when, prizes=prizes)
    body, body_en = (lines_of(one, LONGEST_BODY) for one in (asked.body, asked.body_en))
    prize = prizes[0] if prizes else {}
    return "notice", NoticeRules(
        title=title, title_en=title_en, body=body, body_en=body_en, prize=prize, when=when
    )


def _pay(
    connection: Connection, player_id: str, asset: str, amount: int, change_id: str, now_ms: int
) -> None:
    if not guests.is_present(connection, player_id):
        raise DeniedError("no_such_player")
    legs = [Leg("mint", -amount, None, asset), Leg("player", amount, player_id, asset)]
    ledger.post(connection, f"grant:{player_id}:{change_id}", legs, now_ms)
