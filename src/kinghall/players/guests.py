"""Players. Everyone starts as a guest, with nothing to fill in."""

from msgspec import Struct
from sqlalchemy import Connection, select

from kinghall.players.persona import Persona
from kinghall.store.database import insert_new
from kinghall.store.schema import players
from kinghall.wallet import ledger


class Player(Struct, frozen=True):
    id: str
    persona: Persona
    last_game: str | None = None


def admit(connection: Connection, player: Player, gold: int, at_ms: int) -> None:
    name, avatar = player.persona.name, player.persona.avatar
    insert_new(connection, players, id=player.id, name=name, avatar=avatar, created_ms=at_ms)
    ledger.grant(connection, f"welcome:{player.id}", player.id, gold, at_ms)


def find(connection: Connection, player_id: str) -> Player:
    row = connection.execute(select(players).filter_by(id=player_id)).one()
    return Player(row.id, Persona(row.name, row.avatar), row.last_game)


def choose_avatar(connection: Connection, player_id: str, avatar: int) -> None:
    connection.execute(players.update().filter_by(id=player_id).values(avatar=avatar))


def note_game(connection: Connection, player_ids: list[str], game: str) -> None:
    changed = players.c.id.in_(player_ids) & players.c.last_game.is_distinct_from(game)
    connection.execute(players.update().where(changed).values(last_game=game))
