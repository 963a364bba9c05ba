"""礼包: the hall drops each player a pack, and friends race for its shares. Sharing earns nothing."""

from itertools import pairwise
from random import Random
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from sqlalchemy import Row, select

from kinghall.config.rewards import PackRules
from kinghall.config.schedule import HOUR_MS, Window
from kinghall.players import codes
from kinghall.rewards import announcements
from kinghall.rewards.occasion import Claim, Occasion, Ordinal, Outcome
from kinghall.store.schema import pack_shares, packs, players
from kinghall.world import DeniedError

CODE_LENGTH = 8
PACKS_SHOWN = 6

Typed: TypeAlias = Annotated[str, Meta(max_length=40)]


class TakePack(Claim, frozen=True):
    drop_ms: Ordinal


class TakeShare(Claim, frozen=True):
    code: Typed


class Share(Struct, frozen=True):
    name: str
    avatar: int
    gold: int
    at_ms: int
    mine: bool
    luckiest: bool  # 手气最佳, once all are taken or the pack has expired


class Pack(Struct, frozen=True, kw_only=True):
    code: str
    owner: str
    mine: bool
    gold: int
    shares: int
    expires_ms: int
    taken: tuple[Share, ...]


class GiftsScreen(Struct, frozen=True, kw_only=True):
    drop_ms: int | None  # of the pack that waits to be taken
    next_drop_ms: int
    gold: int
    shares: int
    packs: tuple[Pack, ...]  # the player's own, and those that they have a share of; newest first


def look(now: Occasion) -> GiftsScreen:
    shared = select(pack_shares.c.code).filter_by(player_id=now.player_id)
    recent = select(packs).where((packs.c.owner_id == now.player_id) | packs.c.code.in_(shared))
    rows = now.connection.execute(recent.order_by(packs.c.expires_ms.desc()).limit(PACKS_SHOWN)).all()
    drop_ms, rules = next(iter(waiting(now).items()), (None, now.rules.packs))
    return GiftsScreen(
        drop_ms=drop_ms,
        next_drop_ms=next_drop_ms(now),
        gold=rules.gold,
        shares=rules.shares,
        packs=tuple(_pack(now, row) for row in rows),
    )


def look_inside(now: Occasion, typed: str) -> Pack:
    return _pack(now, _find(now, typed, lock=False))


def is_due(now: Occasion) -> bool:
    return bool(waiting(now))


def next_drop_ms(now: Occasion) -> int:
    starts = (window.start_ms for window, _ in announcements.drops(now.connection, now.now_ms))
    return min([drop(now).end_ms, *(start_ms for start_ms in starts if start_ms > now.now_ms)])


def drop(now: Occasion) -> Window:
    """Drops are counted from midnight."""
    today, every_ms = now.calendar.today(now.now_ms), now.rules.packs.every_hours * HOUR_MS
    start_ms = now.now_ms - (now.now_ms - today.start_ms) % every_ms
    return Window(start_ms, min(start_ms + every_ms, today.end_ms))


def take_pack(now: Occasion, claim: TakePack) -> Outcome:
    if code := _own_code(now, claim.drop_ms):
        return Outcome(code=code, fresh=False)
    if (rules := waiting(now).get(claim.drop_ms)) is None:
        raise DeniedError("expired")
    dice = now.dice()
    code = codes.draw(dice, CODE_LENGTH)
    pack = {
        "code": code,
        "owner_id": now.player_id,
        "drop_ms": claim.drop_ms,
        "expires_ms": now.now_ms + rules.lasts_hours * HOUR_MS,
        "amounts": msgspec.json.encode(split(rules.gold, rules.shares, dice)).decode(),
    }
    now.connection.execute(packs.insert(), pack)
    return Outcome(code=code)


def take_share(now: Occasion, claim: TakeShare) -> Outcome:
    row, caps = _find(now, claim.code, lock=True), now.rules.caps
    if earlier := now.repeat(key := now.key("gift", row.code)):
        return replace(earlier, code=row.code)
    pack = _pack(now, row)
    if len(pack.taken) == pack.shares:
        raise DeniedError("pack_empty")
    if now.now_ms >= pack.expires_ms:
        raise DeniedError("expired")
    if now.get_in(now.today.toordinal(), "shares today") >= caps.shares_per_player:
        raise DeniedError("daily_cap", cap=caps.shares_per_player)
    now.add_in(now.today.toordinal(), "shares today")
    now.count_network("shares", caps.shares_per_network)
    now.count_network(f"pack {pack.code}", caps.shares_of_a_pack_per_network)
    share = {"code": pack.code, "number": len(pack.taken), "player_id": now.player_id, "at_ms": now.now_ms}
    now.connection.execute(pack_shares.insert(), share)
    return replace(now.pay(key, {"gold": msgspec.json.decode(row.amounts)[len(pack.taken)]}), code=pack.code)


def split(gold: int, shares: int, dice: Random) -> list[int]:
    """Cuts at random, so that no place in the race is better than another. Each share has a coin at least."""
    cuts = [0, *sorted(dice.sample(range(1, gold), shares - 1)), gold]
    return [end - start for start, end in pairwise(cuts)]


def waiting(now: Occasion) -> dict[int, PackRules]:
    """The drops that the player has not taken, by their moments. The host's come first."""
    offered = [*announcements.drops(now.connection, now.now_ms), (drop(now), now.rules.packs)]
    return {
        window.start_ms: rules
        for window, rules in offered
        if window.start_ms <= now.now_ms and _own_code(now, window.start_ms) is None
    }


def _own_code(now: Occasion, drop_ms: int) -> str | None:
    code: str | None = now.connection.scalar(
        select(packs.c.code).filter_by(owner_id=now.player_id, drop_ms=drop_ms)
    )
    return code


def _find(now: Occasion, typed: str, *, lock: bool) -> Row[*tuple[Any, ...]]:
    query = select(packs).filter_by(code=codes.read(typed))
    row = now.connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise DeniedError("no_such_pack")
    return row


def _pack(now: Occasion, row: Row[*tuple[Any, ...]]) -> Pack:
    amounts: list[int] = msgspec.json.decode(row.amounts)
    query = (
        select(pack_shares, players.c.name, players.c.avatar)
        .join(players)
        .where(pack_shares.c.code == row.code)
    )
    takers = now.connection.execute(query.order_by(pack_shares.c.number)).all()
    over = takers and (len(takers) == len(amounts) or now.now_ms >= row.expires_ms)
    luckiest = amounts.index(max(amounts[: len(takers)])) if over else None
    return Pack(
        code=row.code,
        owner=now.connection.execute(select(players.c.name).filter_by(id=row.owner_id)).scalar_one(),
        mine=row.owner_id == now.player_id,
        gold=sum(amounts),
        shares=len(amounts),
        expires_ms=row.expires_ms,
        taken=tuple(
            Share(
                one.name, one.avatar, amounts[at], one.at_ms, one.player_id == now.player_id, at == luckiest
            )
            for at, one in enumerate(takers)
        ),
    )
