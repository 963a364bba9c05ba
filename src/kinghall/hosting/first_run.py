"""A new hall's first-run page, which only the link in its start-up text opens, and only until it is used."""

import hmac
from typing import Any, Literal, TypeAlias

from sqlalchemy import Connection

from kinghall.games.registry import GAMES
from kinghall.store import facts
from kinghall.world import DeniedError

Audience: TypeAlias = Literal["family", "club", "public"]

FAMILY_PATIENCE = 2  # times the usual clocks

_FACT = "first_run"


def establish_hall(connection: Connection, proposed_id: str, token: str) -> str:
    """The hall's id. Only a hall that gets its id now has a first run."""
    if facts.get(connection, "hall_id") is None:
        facts.put(connection, _FACT, token)
    return facts.establish(connection, "hall_id", proposed_id)


def token(connection: Connection) -> str | None:
    return facts.get(connection, _FACT)


def is_token(connection: Connection, shown: str) -> bool:
    kept = token(connection)
    return kept is not None and hmac.compare_digest(kept.encode(), shown.encode(errors="replace"))


def require(connection: Connection, shown: str) -> None:
    if not is_token(connection, shown):
        raise DeniedError("no_first_run")


def end(connection: Connection) -> None:
    facts.put(connection, _FACT, None)


def settings_for(audience: Audience) -> dict[str, Any]:
    chosen: dict[str, Any] = {"private": audience != "public", "always_apart": audience == "public"}
    patient = {name: FAMILY_PATIENCE * game.timing.seconds for name, game in GAMES.items()}
    return chosen | ({"turn_seconds": patient} if audience == "family" else {})
