"""Shengji in the public record."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from kinghall.games.deal import check_supply, read_hands, read_pile
from kinghall.games.rules import Setup
from kinghall.games.shedding import refusals
from kinghall.games.shengji.hand import piles
from kinghall.games.shengji.view import DEALT_EACH, KITTY, Options
from kinghall.games.spec import Layout, RecordCodec
from kinghall.games.two_decks import CARDS, SEATS, read_carry, read_level

REASONS = {
    **{code: refusals.REASONS[code] for code in ("unknown_action", "not_your_turn", "hand_over", "not_held")},
    "unreadable_cards": "an action names its cards with their suits (5s 5s R)",
    "wrong_moment": "each seat has been dealt {dealt} cards, of 25",
    "no_such_bid": "a bid is a level card, a pair of one, or a pair of jokers",
    "outbid": "the bid is no stronger than the one that stands",
    "own_bid": "a seat may reinforce its own bid, but not overturn it",
    "bidding_first": "the bidding is still open",
    "bidding_over": "the bidding is over",
    "bury_first": "the dealer must first bury 8 cards",
    "buried_already": "the kitty has been buried",
    "wrong_count": "that takes exactly {count} cards",
    "mixed_suits": "a lead is of one suit, or all trumps",
    "follow_suit": "the seat must play the led suit while it has any",
    "follow_pairs": "the seat must play its pairs of the led suit",
    "follow_tractor": "the seat must play its longest tractor of the led suit, up to the lead's length",
}


def read_deal(fields: Mapping[str, Any]) -> Layout:
    hands = read_hands(fields, range(SEATS, SEATS + 1), DEALT_EACH)
    deck = (*chain(*hands), *read_pile(fields.get("kitty"), "kitty", KITTY))
    check_supply(deck, CARDS)
    carry = read_carry(fields, '{"levels": "2T", "dealer": 1}')
    return Layout(SEATS, deck, carry | {"level": read_level(fields)} if "level" in fields else carry)


def write_deal(setup: Setup[Options]) -> dict[str, Any]:
    cards = {"hands": [list(pile) for pile in piles(setup.deck)], "kitty": list(setup.deck[-KITTY:])}
    return cards | ({"carry": setup.carry} if setup.options.climb else {"level": read_level(setup.carry)})


_IN_ORDER = frozenset({"kitty", *(f"hands[{seat}]" for seat in range(SEATS))})

CODEC = RecordCodec(read_deal, write_deal, REASONS, in_order=_IN_ORDER)
