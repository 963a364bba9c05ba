"""Zha Jin Hua in the public record."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from kinghall.games.cards import PLAIN_DECK
from kinghall.games.deal import check_supply, read_hands
from kinghall.games.rules import MalformedError, Setup
from kinghall.games.spec import Layout, RecordCodec
from kinghall.games.zhajinhua.hand import DEALT_EACH, SEAT_COUNTS, piles
from kinghall.games.zhajinhua.view import Options

REASONS = {
    "hand_over": "the hand is over",
    "unknown_action": "there is no such action",
    "not_your_turn": "it is not this seat's turn",
    "not_live": "this seat is out of the hand",
    "already_looked": "this seat has already looked",
    "already_all_in": "a seat that is all in cannot fold",
    "too_early": "that is allowed only from round {round}",
    "answer_all_in": "an all-in is answered with `allin` or `fold`",
    "no_such_chip": "a raise needs one of the chips, above the unit",
    "cannot_pay": "this seat cannot pay {price}",
    "no_such_rival": "a comparison needs another live seat",
    "stack_too_short": "an all-in needs every live seat to have this seat's price left",
}


def read_deal(fields: Mapping[str, Any]) -> Layout:
    if isinstance(typed := fields.get("hands"), list) and None in typed:
        raise MalformedError(
            f"`hands[{typed.index(None)}]` is null: that hand stayed secret, as in a player's export. "
            "Only the host's export replays in full"
        )
    hands = read_hands(fields, SEAT_COUNTS, DEALT_EACH)
    deck = tuple(chain(*hands))
    check_supply(deck, PLAIN_DECK)
    return Layout(len(hands), deck)


def write_deal(setup: Setup[Options]) -> dict[str, Any]:
    return {"hands": [list(cards) for cards in piles(setup)]}


CODEC = RecordCodec(read_deal, write_deal, REASONS)
