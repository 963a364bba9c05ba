"""The master's kernel, as Python calls it. The structures mirror those in the kernel's headers."""

import ctypes
from collections import Counter
from collections.abc import Iterable, Sequence
from ctypes import byref, c_float, c_int, c_int8, c_uint64
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kinghall.games.cards import FULL_DECK, Card, Cards
from kinghall.games.kernels import load_kernel
from kinghall.games.shengji.bot.sight import ALL_SUITS, Sight
from kinghall.games.shengji.order import POINTS, Order
from kinghall.games.shengji.score import penalties, trick_points
from kinghall.games.shengji.view import KITTY
from kinghall.games.two_decks import SEATS

PLACES = SEATS + 1  # where a card may be: in a hand, or in the kitty


class Outlook(NamedTuple):
    """For the seat's own side."""

    chance: float
    bases: float
    points: float  # the attackers', and so below 0 for the dealer's side


class _Cards(ctypes.Structure):
    _fields_ = (("any", c_uint64), ("pairs", c_uint64))


class _Deck(ctypes.Structure):
    _fields_ = tuple((name, c_int8 * len(FULL_DECK)) for name in ("suit", "height", "points"))


class _Sight(ctypes.Structure):
    _fields_ = (
        ("known", _Cards * PLACES),
        ("hidden", _Cards),
        ("trick", _Cards * SEATS),
        ("room", c_int * PLACES),
        ("voids", c_int * PLACES),
        *((name, c_int) for name in ("seat", "dealer", "played", "score", "is_burying")),
    )


def foresee(sight: Sight, choices: Sequence[Cards], guesses: int, seed: int) -> list[Outlook]:
    """Every choice meets the same guesses."""
    view, (deck, bits) = sight.view, _numbering(sight.order)

    def packed(cards: Iterable[Card]) -> _Cards:
        once = twice = 0
        for card in cards:
            once, twice = once | bits[card], twice | once & bits[card]
        return _Cards(once, twice)

    known = _known(sight)
    seen = _Sight(seat=sight.seat, dealer=view.dealer, played=len(sight.trick), is_burying=sight.is_burying)
    seen.score = trick_points(view) + penalties(view)
    for place, count in enumerate((*view.counts, 0 if seen.is_burying else KITTY)):
        seen.known[place], seen.room[place] = packed(known[place]), count - len(known[place])
    for seat, voids in enumerate(sight.voids):
        seen.voids[seat] = sum(1 << ALL_SUITS.index(suit) for suit in voids)
    for place, played in enumerate(sight.trick):
        seen.trick[place] = packed(played.cards)
    placed = Counter(card for seat in range(SEATS) if seat != sight.seat for card in known[seat])
    seen.hidden = packed((Counter(sight.unseen) - placed).elements())
    tried, outlooks = (_Cards * len(choices))(*map(packed, choices)), (c_float * 3 * len(choices))()
    _kernel().foresee(byref(deck), byref(seen), tried, len(choices), guesses, c_uint64(seed), outlooks)
    return [Outlook(*outlook) for outlook in outlooks]


def _known(sight: Sight) -> list[Cards]:
    """By place. A dealer is taken to have kept what it bid, unless the play says that it buried it."""
    known = []
    for seat, shown in enumerate(sight.shown):
        cards = [card for card in shown.elements() if sight.order.suit[card] not in sight.voids[seat]]
        known.append(sight.hand if seat == sight.seat else tuple(cards[: sight.view.counts[seat]]))
    return [*known, sight.view.bottom]


@cache
def _numbering(order: Order) -> tuple[_Deck, dict[Card, int]]:
    """The kernel numbers the cards by suit, and within a suit from the lowest."""
    cards = sorted(order.rising(FULL_DECK), key=lambda card: ALL_SUITS.index(order.suit[card]))
    deck = _Deck(
        tuple(ALL_SUITS.index(order.suit[card]) for card in cards),
        tuple(order.height[card] for card in cards),
        tuple(POINTS[card] for card in cards),
    )
    return deck, {card: 1 << number for number, card in enumerate(cards)}


@cache
def _kernel() -> ctypes.CDLL:
    return load_kernel(Path(__file__).parents[1] / "kernel")
