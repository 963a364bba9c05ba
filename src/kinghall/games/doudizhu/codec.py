"""Dou Dizhu in the public record."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from kinghall.games.cards import FULL_DECK, tidy
from kinghall.games.deal import check_supply, read_hands, read_pile
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.hand import DEALT_EACH, KITTY_SIZE, piles
from kinghall.games.doudizhu.view import Options
from kinghall.games.rules import Setup
from kinghall.games.shedding import refusals
from kinghall.games.shedding.holding import cards_of
from kinghall.games.spec import Layout, RecordCodec

REASONS = refusals.REASONS | {
    "wrong_phase": "that cannot be said at this point of the hand",
    "cannot_stand": "`=` names a rank from 3 to 2 for each wild card; alone they are themselves",
    "bid_too_low": "a bid must be higher than {bid}",
    "extra_shares_rank": "strict extras never share a rank with the body",
    "extra_both_jokers": "strict extras never include both jokers",
    "extra_four": "strict extras never include four of a rank",
    "extra_lengthens_run": "strict extras never include a triple that would lengthen the run",
}


def read_deal(fields: Mapping[str, Any]) -> Layout:
    hands = read_hands(fields, range(SEATS, SEATS + 1), DEALT_EACH)
    deck = (*chain(*hands), *read_pile(fields.get("kitty"), "kitty", KITTY_SIZE))
    check_supply(deck, FULL_DECK)
    return Layout(SEATS, deck, {"wild": tidy(wild)} if isinstance(wild := fields.get("wild"), str) else {})


def write_deal(setup: Setup[Options]) -> dict[str, Any]:
    hands, kitty = piles(setup.deck)
    wild = {"wild": setup.carry["wild"]} if setup.options.wild else {}
    return {"hands": [list(cards_of(hand)) for hand in hands], "kitty": list(kitty), **wild}


CODEC = RecordCodec(read_deal, write_deal, REASONS)
