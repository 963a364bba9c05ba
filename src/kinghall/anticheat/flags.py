"""Flags: what the scores ask the host to look at. A flag does nothing to anyone.

| sign | `player_ids` | `evidence` |
| --- | --- | --- |
| dumping | the giver, the taker | hands, times, chances, gold |
| soft_play | the two | hands, times, chances |
| throwing | the thrower, the rival | hands, times, chances, gold |
| feeding | the account, then its feeders | feeders, hands, gold |
| timing | the player | hands, spread_ms |

`hands` were looked at; `times` out of `chances` a favour was done; `gold` went from giver to taker;
`spread_ms` is how much the time taken over a decision varies.
"""

import hashlib
from collections.abc import Iterable
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.anticheat import dossiers
from kinghall.store.database import insert_new, put_row
from kinghall.store.schema.watch import flagged, flags

Sign: TypeAlias = Literal["dumping", "soft_play", "throwing", "feeding", "timing"]


class Flag(Struct, frozen=True, kw_only=True):
    id: str
    sign: Sign
    player_ids: tuple[str, ...]
    score: float  # 1 is the sign's threshold
    evidence: dict[str, int | float]
    hand_ids: tuple[str, ...]  # a few, the most telling first
    raised_ms: int


def id_for(subject: str, *player_ids: str) -> str:
    """The same suspicion always has the same id, so it stands in the queue once."""
    return hashlib.sha256(" ".join((subject, *player_ids)).encode()).hexdigest()[:24]


def put(connection: Connection, flag: Flag) -> None:
    """Raise the flag, or bring it up to date."""
    if (
        standing := connection.scalar(select(flags.c.body).filter_by(id=flag.id, closed_ms=None))
    ) is not None:
        flag = msgspec.structs.replace(flag, raised_ms=_read(standing).raised_ms)
    body = msgspec.json.encode(flag).decode()
    put_row(connection, flags, id=flag.id, score=round(flag.score * 1000), body=body, closed_ms=None)
    connection.execute(flagged.delete().filter_by(flag_id=flag.id))
    for player_id in flag.player_ids:
        insert_new(connection, flagged, player_id=player_id, flag_id=flag.id)


def open_flags(connection: Connection, limit: int) -> list[Flag]:
    """The strongest first."""
    return [_read(body) for body in connection.scalars(_OPEN.limit(limit))]


def of_players(connection: Connection, player_ids: Iterable[str]) -> list[Flag]:
    """The open flags that name any of them, the strongest first."""
    theirs = select(flagged.c.flag_id).where(flagged.c.player_id.in_(list(player_ids)))
    return [_read(body) for body in connection.scalars(_OPEN.where(flags.c.id.in_(theirs)))]


def close(connection: Connection, flag_id: str, now_ms: int) -> None:
    """It returns only if later hands would raise it by themselves."""
    closing = flags.update().filter_by(id=flag_id, closed_ms=None).values(closed_ms=now_ms)
    if (body := connection.scalar(closing.returning(flags.c.body))) is not None:
        flag = _read(body)
        kept = dossiers.stored(connection, flag.player_ids)
        for dossier in kept.values():
            dossier.clear(flag.player_ids, newcomers=flag.sign == "feeding")
        dossiers.save(connection, kept)


def reopen(connection: Connection, flag_id: str) -> None:
    connection.execute(flags.update().filter_by(id=flag_id).values(closed_ms=None))


def forget(connection: Connection, player_id: str) -> None:
    """For a deleted player. Like a hand, a flag stays while it names another, or a feeder could erase it."""
    dossiers.forget(connection, player_id)
    theirs = list(connection.scalars(select(flagged.c.flag_id).filter_by(player_id=player_id)))
    connection.execute(flagged.delete().filter_by(player_id=player_id))
    shared = select(flagged.c.flag_id).where(flagged.c.flag_id.in_(theirs))
    connection.execute(flags.delete().where(flags.c.id.in_(theirs), flags.c.id.not_in(shared)))


_OPEN = select(flags.c.body).filter_by(closed_ms=None).order_by(flags.c.score.desc(), flags.c.id)


def _read(body: str) -> Flag:
    return msgspec.json.decode(body, type=Flag)
