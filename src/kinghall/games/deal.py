"""Reading the cards that a record says were dealt."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from kinghall.games.cards import Cards, read_card
from kinghall.games.rules import MalformedError


def read_hands(fields: Mapping[str, Any], seat_counts: range, size: int) -> tuple[Cards, ...]:
    hands = fields.get("hands")
    if not isinstance(hands, list | tuple):
        raise MalformedError("`hands` must be a list of each seat's cards")
    if len(hands) not in seat_counts:
        allowed = " or ".join(map(str, seat_counts))
        raise MalformedError(f"`hands` has {len(hands)} seats, and this game has {allowed}")
    return tuple(read_pile(hand, f"hands[{seat}]", size) for seat, hand in enumerate(hands))


def read_pile(
    typed: object,
    name: str,
    size: int,
    read: Callable[[str], str | None] = read_card,
    noun: str = "card",
    examples: str = "3s, Th or R",
) -> Cards:
    if not isinstance(typed, list | tuple):
        raise MalformedError(f"`{name}` must be a list of {size} {noun}s")
    if len(typed) != size:
        raise MalformedError(f"`{name}` has {len(typed)} {noun}s, and needs {size}")
    pile = []
    for entry in typed:
        card = read(entry) if isinstance(entry, str) else None
        if card is None:
            raise MalformedError(f"`{name}` has {quote(entry)}, which is not a {noun} such as {examples}")
        pile.append(card)
    return tuple(pile)


def check_supply(dealt: Cards, deck: Cards) -> None:
    """Refuse cards that the game's own deck cannot supply."""
    for card in Counter(dealt) - Counter(deck):
        too_often = "twice" if deck.count(card) == 1 else f"more than {deck.count(card)} times"
        cause = f"is dealt {too_often}" if card in deck else "is not in this game's deck"
        raise MalformedError(f"the card {card} {cause}")


def quote(value: object) -> str:
    """A value from a record, short enough for an error message."""
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 40 else text[:40] + "…"
