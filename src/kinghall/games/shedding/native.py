"""The bots' kernel, as Python calls it. The structures mirror those in kernel/table.h and sight.h."""

import ctypes
import sys
from array import array
from collections.abc import Callable, Sequence
from ctypes import POINTER, c_char_p, c_float, c_int, c_int8, c_uint64
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from kinghall.games.kernels import load_kernel
from kinghall.games.rules import Seat
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally

NOBODY, UNSEEN = -1, -2
MOST_SEATS, MOST_TURNS, MOST_PLAYS = 3, 162, 1024


@dataclass(frozen=True)
class Brain:
    """What the kernel needs to know about one game."""

    weights: Path
    roles: range  # its nets, as kernel/net.h numbers them
    kinds: tuple[str | None, ...]  # the game's name for each `Kind`


class Rules(NamedTuple):
    seats: int
    landlord: Seat = NOBODY
    strict: bool = False
    must_beat: bool = False
    four_three: bool = False


class Outlook(NamedTuple):
    chance: float
    gain: float  # in bases, before bids and doubles


class _Play(ctypes.Structure):
    _fields_ = (("cards", c_uint64), ("kind", c_int8), ("length", c_int8), ("top", c_int8))


class _Sight(ctypes.Structure):
    _fields_ = (
        ("rules", c_int8 * len(Rules._fields)),
        ("seat", c_int8),
        ("leader", c_int8),
        ("bird", c_int8),
        ("counts", c_int8 * MOST_SEATS),
        ("boldness", c_int8 * MOST_SEATS),
        ("is_clumped", c_int8),
        ("most_times", c_float),
        ("hand", c_uint64),
        ("hidden", c_uint64),
        ("kitty", c_uint64),
        ("shown", c_uint64 * MOST_SEATS),
        ("turn_number", c_int),
        ("turns", _Play * MOST_TURNS),
    )


class Sight:
    """One seat's knowledge of a hand, and the questions that the kernel answers from it."""

    def __init__(
        self,
        brain: Brain,
        rules: Rules,
        *,
        seat: Seat,
        leader: Seat,
        deck: Tally,
        hand: Tally,
        counts: Sequence[int],
        turns: Sequence[Play | None],  # round the table from the leader, with None for a pass
        kitty: Tally = 0,
        bird: Seat = NOBODY,
        boldness: Sequence[int] = (),
        shown: Sequence[Tally] = (),  # by seat, of the others
        is_clumped: bool = False,
        most_times: float = 0,  # that the play can multiply the stake by, if there is a limit
    ) -> None:
        self._kinds, self._kernel = brain.kinds, _taught(brain)
        hidden = deck - hand - sum(play.cards for play in turns if play)
        seating = tuple(rules), seat, leader, bird, tuple(counts), tuple(boldness)
        self._sight = _Sight(*seating, is_clumped, most_times, hand, hidden, kitty, tuple(shown), len(turns))
        self._sight.turns[: len(turns)] = [self._packed(play) for play in turns]

    def choose_by_habit(self, seed: int) -> Tally:
        """The cards to play, and none for a pass."""
        return int(self._kernel.choose_by_habit(self._sight, seed))

    def choose(self, samples: int, seed: int) -> Tally:
        """By the net, which with any samples is checked by looking ahead."""
        return int(self._kernel.choose(self._sight, samples, seed))

    def outlook(self, samples: int, seed: int) -> Outlook:
        return self._foresee(None, samples, seed)

    def outlook_after(self, play: Play | None, samples: int, seed: int) -> Outlook:
        return self._foresee(self._packed(play), samples, seed)

    def legal_plays(self) -> list[tuple[Tally, str | None, int, int]]:
        """Each as its cards, kind, length and top."""
        found = (_Play * MOST_PLAYS)()
        number = self._kernel.legal_plays(self._sight, found)
        return [(play.cards, self._kinds[play.kind], play.length, play.top) for play in found[:number]]

    def final_payoff(self) -> float:
        return float(self._kernel.final_payoff(self._sight))

    def _foresee(self, play: _Play | None, samples: int, seed: int) -> Outlook:
        found = (c_float * 2)()
        self._kernel.foresee(self._sight, play, samples, seed, found)
        return Outlook(*found)

    def _packed(self, play: Play | None) -> _Play:
        return _Play(play.cards, self._kinds.index(play.kind), play.length, play.top) if play else _Play()


@cache
def turns_to_go(*, has_landlord: bool) -> Callable[[Tally], int]:
    """The fewest plays that empty a hand. It keeps the GIL, which takes longer to get back than it to run."""
    count = ctypes.PYFUNCTYPE(c_int, c_int, c_uint64)(("turns_to_go", _kernel()))
    return partial(count, 0 if has_landlord else NOBODY)


def cost_to_go(hand: Tally) -> int:
    """What it takes to empty a hand where there is a landlord, in hundredths of a lead."""
    return int(_kernel().cost_to_go(c_uint64(hand)))


@cache
def action_namer() -> Callable[[int, int, bool, int, int, int], str | None]:
    """`name_actions` in kernel/actions.c. Declaring its arguments would double the cost of a call."""
    name_actions = _kernel().name_actions
    name_actions.restype = ctypes.c_wchar_p
    return name_actions


@cache
def _kernel() -> ctypes.CDLL:
    kernel, sight, play = load_kernel(Path(__file__).with_name("kernel")), POINTER(_Sight), POINTER(_Play)
    kernel.load_nets.argtypes = c_int, c_int, c_char_p
    kernel.choose_by_habit.argtypes = sight, c_uint64
    kernel.choose.argtypes = sight, c_int, c_uint64
    kernel.choose.restype = kernel.choose_by_habit.restype = c_uint64
    kernel.foresee.argtypes = sight, play, c_int, c_uint64, POINTER(c_float)
    kernel.legal_plays.argtypes = sight, play
    kernel.final_payoff.argtypes = (sight,)
    kernel.final_payoff.restype = c_float
    return kernel


@cache
def _taught(brain: Brain) -> ctypes.CDLL:
    kernel, weights = _kernel(), array("h", brain.weights.read_bytes())
    if len(weights) != len(brain.roles) * kernel.weights_in_a_net():
        raise ValueError(f"{brain.weights} does not fit the kernel's nets")
    if sys.byteorder == "big":
        weights.byteswap()
    kernel.load_nets(brain.roles.start, len(brain.roles), weights.tobytes())
    return kernel
