import pytest

from kinghall.players import guests
from kinghall.players.guests import Player
from kinghall.players.persona import Persona


@pytest.fixture
def funded(database):
    """Ann and Bo, with 1,000 gold each."""
    with database.writer.begin() as connection:
        for name in ("ann", "bo"):
            guests.admit(connection, Player(name, Persona(name, 0)), 1_000, 0)
    return database


@pytest.fixture
def connection(funded):
    with funded.writer.connect() as connection:
        yield connection
