"""The master's kernel, as Python calls it. The structures mirror those in the kernel's headers."""

import ctypes
import sys
from array import array
from collections import Counter
from collections.abc import Iterable
from ctypes import byref, c_float, c_int, c_int8, c_uint64
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from kinghall.games.cards import SUITS, Card, Cards, low_to_high
from kinghall.games.guandan.hand import DEALT_EACH
from kinghall.games.guandan.plays import RANKS, Kind, wild_of
from kinghall.games.guandan.view import GuandanView, Laid
from kinghall.games.kernels import load_kernel
from kinghall.games.two_decks import CARDS, SEATS

MOST_TURNS, MOST_PLAYS = SEATS * SEATS * DEALT_EACH, 512

_FOLDER = Path(__file__).parents[1]
_KINDS: tuple[Kind | None, ...] = (None, *get_args(Kind))


class Outlook(NamedTuple):
    chance: float
    steps: float


class _Cards(ctypes.Structure):
    _fields_ = (("suits", c_uint64 * len(SUITS)),)


class _Play(ctypes.Structure):
    _fields_ = (("cards", c_uint64), ("kind", c_int8), ("top", c_int8), ("size", c_int8), ("suit", c_int8))


class _Sight(ctypes.Structure):
    _fields_ = (
        ("known", _Cards * SEATS),
        ("hidden", _Cards),
        ("level", c_int8),
        ("leader", c_int8),
        ("counts", c_int8 * SEATS),
        ("turn_number", c_int),
        ("turns", _Play * MOST_TURNS),
    )


class Thinker:
    """The questions that the kernel answers from the view of the seat on turn."""

    def __init__(self, view: GuandanView) -> None:
        assert view.seat is not None
        self._seat, self._places = view.seat, _places(view.level)
        sight = _Sight(level=RANKS.index(view.level), turn_number=len(view.plays))
        sight.leader = view.plays[0].seat if view.plays else view.seat
        sight.counts[:] = view.counts
        hidden = Counter(CARDS)
        for turn, laid in enumerate(view.plays):
            sight.turns[turn] = _play(laid)
            sight.counts[laid.seat] += len(laid.cards)
            hidden.subtract(laid.cards)
        for seat, cards in enumerate(known_cards(view)):
            sight.known[seat] = self._packed(cards)
            hidden.subtract(cards)
        sight.hidden = self._packed(hidden.elements())
        self._sight = byref(sight)

    def choose(self, samples: int, seed: int) -> Laid:
        play, cards = _Play(), _Cards()
        _kernel().choose(self._sight, samples, c_uint64(seed), byref(play), byref(cards))
        return self._laid(play, cards)

    def outlook_after(self, laid: Laid, samples: int, seed: int) -> Outlook:
        play, cards, outlook = _play(laid), self._packed(laid.cards), (c_float * 2)()
        _kernel().foresee(self._sight, byref(play), byref(cards), samples, c_uint64(seed), outlook)
        return Outlook(*outlook)

    def legal_plays(self) -> list[Laid]:
        plays, cards = (_Play * MOST_PLAYS)(), (_Cards * MOST_PLAYS)()
        number = _kernel().legal_plays(self._sight, plays, cards)
        return [self._laid(plays[place], cards[place]) for place in range(number)]

    def final_steps(self) -> int:
        """Won by seats 0 and 2."""
        return int(_kernel().final_steps(self._sight))

    def _packed(self, cards: Iterable[Card]) -> _Cards:
        suits = [0] * len(SUITS)
        for card in cards:
            suit, shift = self._places[card]
            suits[suit] += 1 << shift
        return _Cards(tuple(suits))

    def _laid(self, play: _Play, packed: _Cards) -> Laid:
        suits = list(packed.suits)
        cards = [
            card for card, (suit, shift) in self._places.items() for _ in range(suits[suit] >> shift & 3)
        ]
        return Laid(self._seat, low_to_high(cards), _KINDS[play.kind], RANKS[play.top] if cards else "")


def known_cards(view: GuandanView) -> list[Cards]:
    """For each seat, the cards that the viewer can be sure it holds."""
    known: list[Counter[Card]] = [Counter() for _ in range(SEATS)]
    for seat in view.resisters:
        known[seat]["R"] = 2 // len(view.resisters)
    for gift in view.gifts:
        known[gift.seat] -= Counter((gift.card,))
        known[gift.to][gift.card] += 1
    for laid in view.plays:
        known[laid.seat].subtract(laid.cards)
    return [view.hand if seat == view.seat else tuple(cards.elements()) for seat, cards in enumerate(known)]


def _play(laid: Laid) -> _Play:
    return _Play(0, _KINDS.index(laid.kind), RANKS.index(laid.top), len(laid.cards))


@cache
def _places(level: str) -> dict[Card, tuple[int, int]]:
    """Each card's suit, and the shift of its count, as in cards.h."""
    places = {card: (SUITS.index(card[1:]), 4 * RANKS.index(card[0])) for card in CARDS}
    return places | {wild_of(level): (0, 4 * len(RANKS))}


@cache
def _kernel() -> ctypes.CDLL:
    kernel, weights = load_kernel(_FOLDER / "kernel"), array("h", (_FOLDER / "weights.bin").read_bytes())
    if sys.byteorder == "big":
        weights.byteswap()
    if len(weights) != kernel.weights_in_all():
        raise ValueError(f"{_FOLDER / 'weights.bin'} was not trained for this kernel")
    kernel.load_nets(weights.tobytes())
    return kernel
