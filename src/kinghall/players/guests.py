"""Players. Everyone starts as a guest, with nothing to fill in."""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, bindparam, select

from kinghall.players.persona import BOUGHT_AVATARS, Persona
from kinghall.store.database import insert_new
from kinghall.store.schema import players
from kinghall.store.statement import Statement, among
from kinghall.wallet import ledger
from kinghall.world import DeniedError

_FIND = Statement(
    select(*players.c["id", "name", "avatar", "last_game"]).where(among(players.c.id, "players"))
)
_NOTE_GAME = Statement(
    players.update()
    .where(among(players.c.id, "players"), players.c.last_game.is_distinct_from(bindparam("game")))
    .values(last_game=bindparam("game"))
)


class Player(Struct, frozen=True):
    id: str
    persona: Persona
    last_game: str | None = None


def admit(connection: Connection, player: Player, gold: int, at_ms: int) -> None:
    name, avatar = player.persona.name, player.persona.avatar
    insert_new(connection, players, id=player.id, name=name, avatar=avatar, created_ms=at_ms)
    ledger.grant(connection, f"welcome:{player.id}", player.id, gold, at_ms)


def find(connection: Connection, player_id: str) -> Player:
    return find_each(connection, [player_id])[player_id]


def find_each(connection: Connection, player_ids: Sequence[str]) -> dict[str, Player]:
    rows = _FIND.rows(connection, players=player_ids)
    return {one: Player(one, Persona(name, avatar), last_game) for one, name, avatar, last_game in rows}


def is_present(connection: Connection, player_id: str) -> bool:
    """False for someone who has been deleted."""
    return connection.scalar(select(players.c.id).filter_by(id=player_id, deleted_ms=None)) is not None


def choose_avatar(connection: Connection, player_id: str, avatar: int) -> None:
    if (figure := BOUGHT_AVATARS.get(avatar)) and not ledger.balance(connection, player_id, figure):
        raise DeniedError("too_few", asset=figure, needs=1)
    connection.execute(players.update().filter_by(id=player_id).values(avatar=avatar))


def take_off(connection: Connection, player_id: str, asset: str) -> None:
    """A card back or a figure that the player no longer has."""
    mine = players.update().filter_by(id=player_id)
    connection.execute(mine.filter_by(card_back=asset).values(card_back=None))
    for avatar, figure in BOUGHT_AVATARS.items():
        if figure == asset:
            connection.execute(mine.filter_by(avatar=avatar).values(avatar=0))


def note_game(connection: Connection, player_ids: list[str], game: str) -> None:
    _NOTE_GAME.run(connection, players=player_ids, game=game)
