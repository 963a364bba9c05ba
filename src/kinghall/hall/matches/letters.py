"""Letters to and from matches."""

from msgspec import Struct

from kinghall.hall.matches.requests import Business, Entry

PORTER = "porter"
REGISTRAR = "registrar"  # the one porter in the hall who opens tournaments, so that each opens once


def match_address(match_id: str) -> str:
    return f"match:{match_id}"


class Entering(Struct, frozen=True):
    """To the porter, and from there to a match."""

    player_id: str
    visit: str
    network: str
    request: Entry
    turned_away: str | None = None  # by this match, which had just started or closed
    leaving: str | None = None  # the address of the match that they are in, which must let them go first
    bound_for: str | None = None


class Bidden(Struct, frozen=True):
    """To a match: a request from a member's page."""

    player_id: str
    visit: str
    request: Business


class Pledged(Struct, frozen=True):
    """To a match: the hash of the member's nonce for their next hand."""

    player_id: str
    pledge: str


class Played(Struct, frozen=True):
    """To a match: one of its hands has ended, and is in the history."""

    hand: str
    trusting: tuple[str, ...] = ()  # whose 托管 stays on, if it is to be dealt again


class Proceeded(Struct, frozen=True):
    """To a match: everyone at this hand's table has read its result."""

    hand: str


class Dismiss(Struct, frozen=True):
    """To a match's table: close, aborting any hand. Those `moving` are about to be shown another."""

    moving: tuple[str, ...] = ()
