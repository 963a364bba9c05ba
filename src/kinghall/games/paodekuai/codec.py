"""Pao De Kuai in the public record."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from kinghall.games.deal import check_supply, read_hands
from kinghall.games.paodekuai.hand import DEALT_EACH, DECK, SEAT_COUNTS, piles
from kinghall.games.paodekuai.view import Options
from kinghall.games.rules import Setup
from kinghall.games.shedding import refusals
from kinghall.games.shedding.holding import cards_of
from kinghall.games.spec import Layout, RecordCodec

REASONS = refusals.REASONS | {
    "short_of_extras": "a triple takes two other cards, unless the play empties the hand",
    "must_beat": "a seat that can beat the play may not pass",
    "must_block": "the next seat has one card, so a seat that has a higher single may not pass",
    "highest_single": "the next seat has one card, so a single must be the highest in the hand",
}


def read_deal(fields: Mapping[str, Any]) -> Layout:
    hands = read_hands(fields, SEAT_COUNTS, DEALT_EACH)
    dealt = tuple(chain(*hands))
    check_supply(dealt, DECK)
    return Layout(len(hands), dealt)


def write_deal(setup: Setup[Options]) -> dict[str, Any]:
    return {"hands": [list(cards_of(hand)) for hand in piles(setup)]}


CODEC = RecordCodec(read_deal, write_deal, REASONS)
