"""The keys to a private hall: invitations, and the door's password, which stands for a key of its own."""

import hmac
import unicodedata
from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, func, select

from kinghall.players import names
from kinghall.store.database import insert_new
from kinghall.store.schema.host import door_keys
from kinghall.world import DeniedError

# The "host" key is the one that the host's own password gives.
Kind: TypeAlias = Literal["invitation", "password", "host"]

MOST_INVITATIONS = 200
LONGEST_LABEL = 40
SHORTEST_PASSWORD = 6


class DoorKey(Struct, frozen=True):
    key: str
    kind: Kind
    label: str
    made_ms: int


def in_use(connection: Connection, kind: Kind | None = None) -> list[DoorKey]:
    query = select(*door_keys.c[DoorKey.__struct_fields__]).filter_by(is_revoked=0)
    query = query.filter_by(kind=kind) if kind else query
    return [DoorKey(*row) for row in connection.execute(query.order_by(door_keys.c.made_ms, door_keys.c.key))]


def opens(connection: Connection, key: str) -> bool:
    return connection.scalar(select(door_keys.c.kind).filter_by(key=key, is_revoked=0)) is not None


def count_revoked(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(door_keys).filter_by(is_revoked=1)) or 0


def invite(connection: Connection, key: str, typed: str, now_ms: int) -> None:
    if (label := names.plain_text(typed, LONGEST_LABEL)) is None:
        raise DeniedError("bad_text", longest=LONGEST_LABEL)
    _add(connection, DoorKey(key, "invitation", label, now_ms))
    if len(in_use(connection, "invitation")) > MOST_INVITATIONS:
        raise DeniedError("too_many_invitations", most=MOST_INVITATIONS)


def set_password(connection: Connection, key: str, typed: str, now_ms: int) -> None:
    """Whoever came in by the earlier one is shut out. An empty one leaves only invitations."""
    password = names.plain_text(typed, LONGEST_LABEL) if typed.strip() else ""
    if password is None or 0 < len(password) < SHORTEST_PASSWORD:
        raise DeniedError("bad_door_password", shortest=SHORTEST_PASSWORD, longest=LONGEST_LABEL)
    earlier = in_use(connection, "password")
    if [one.label for one in earlier] != [password]:
        for one in earlier:
            revoke(connection, one.key)
        if password:
            _add(connection, DoorKey(key, "password", password, now_ms))


def for_password(connection: Connection, typed: str) -> str | None:
    keys = in_use(connection, "password")
    return next((one.key for one in keys if hmac.compare_digest(_plain(one.label), _plain(typed))), None)


def for_host(connection: Connection, fresh_key: str, now_ms: int) -> str:
    if not in_use(connection, "host"):
        _add(connection, DoorKey(fresh_key, "host", "", now_ms))
    return in_use(connection, "host")[0].key


def revoke(connection: Connection, key: str) -> None:
    connection.execute(door_keys.update().filter_by(key=key).values(is_revoked=1, label=""))


def _add(connection: Connection, new: DoorKey) -> None:
    row = {"key": new.key, "kind": new.kind, "label": new.label, "made_ms": new.made_ms}
    insert_new(connection, door_keys, is_revoked=0, **row)


def _plain(password: str) -> bytes:
    """It is passed on by word of mouth, so case, width and spaces do not count."""
    return "".join(unicodedata.normalize("NFKC", password).casefold().split()).encode(errors="replace")
