"""Guandan in the public record."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from kinghall.games.deal import check_supply, read_hands
from kinghall.games.guandan.hand import DEALT_EACH, DECK, drawn_level, piles
from kinghall.games.guandan.view import Options
from kinghall.games.rules import Setup
from kinghall.games.shedding import refusals
from kinghall.games.spec import Layout, RecordCodec
from kinghall.games.two_decks import SEATS, read_carry, read_level

REASONS = refusals.REASONS | {
    "unreadable_cards": "an action names cards (3s 3h), or in a play ranks and W for a wild card (334W4)",
    "no_such_play": "those cards make no play, or not the one declared",
    "tribute_first": "the seat must first give a card",
    "nothing_due": "the seat owes no card",
    "not_highest": "a tribute is the highest card that is not wild",
    "not_small": "a return is a card from 2 to 10 but not of the level, or for want of one the lowest",
}


def read_deal(fields: Mapping[str, Any]) -> Layout:
    dealt = tuple(chain(*read_hands(fields, range(SEATS, SEATS + 1), DEALT_EACH)))
    check_supply(dealt, DECK)
    lot = "L" + read_level(fields)
    return Layout(SEATS, (*dealt, lot), read_carry(fields, '{"levels": "2T", "out": "13"}'))


def write_deal(setup: Setup[Options]) -> dict[str, Any]:
    hands = [list(hand) for hand in piles(setup.deck)]
    if setup.options.climb:
        return {"hands": hands, "carry": setup.carry}
    return {"hands": hands, "level": drawn_level(setup.deck)}


CODEC = RecordCodec(read_deal, write_deal, REASONS)
