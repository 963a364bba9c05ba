"""Where a game's cards meet the committed shuffle: fixing a deal, and opening it to one viewer."""

import re
from typing import Any

import msgspec

from kinghall.fair import proof
from kinghall.fair.header import OPEN, SEALED, Header
from kinghall.games.cards import Cards
from kinghall.games.registry import GAMES
from kinghall.games.rules import Carry, View

_WORD = re.compile(rb'"(\w+)"')


def fix(
    *,
    hand: str,
    game: str,
    rules: dict[str, Any],
    carry: Carry,
    pledges: tuple[str | None, ...],
    secret: str,
    shared: str | None = None,
) -> Header:
    """A shared deal has one secret for many hands, and only bots to keep cards from."""
    scheme = SEALED if GAMES[game].sealed and shared is None else OPEN
    commitment = proof.commitment(scheme, secret, len(GAMES[game].deck))
    return Header(
        scheme=scheme,
        hand=hand,
        game=game,
        rules=rules,
        carry=carry,
        commitment=commitment,
        pledges=pledges,
        shared=shared,
    )


def cards_in(view: View, deck: Cards) -> set[str]:
    return {word.decode() for word in _WORD.findall(msgspec.json.encode(view))} & set(deck)


def opening_for(fixed: Header, secret: str, last_view: View) -> proof.Opening:
    deck = GAMES[fixed.game].deck
    return proof.opening(fixed, secret, deck, cards_in(last_view, deck) if fixed.scheme == SEALED else ())
