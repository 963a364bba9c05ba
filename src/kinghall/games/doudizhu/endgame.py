"""残局: two open hands, with loose extras. The player leads, and must go out first."""

from collections.abc import Sequence
from ctypes import CDLL, c_uint64
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct

from kinghall.games import shedding
from kinghall.games.cards import FULL_DECK, Cards
from kinghall.games.deal import quote
from kinghall.games.doudizhu.choices import options
from kinghall.games.doudizhu.plays import KINDS, judge
from kinghall.games.kernels import load_kernel
from kinghall.games.practice import Attempt, Puzzles, Status, Study
from kinghall.games.rules import MalformedError, Refusal
from kinghall.games.shedding.holding import Holding, cards_of, holding, tally_of
from kinghall.games.shedding.naming import Named, by_ranks, pick, read_names, understand
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, size
from kinghall.games.shedding.turns import Played

MOST_CARDS = 20
MOST_NODES = 8_000_000  # a few seconds


class TooHardError(MalformedError):
    code = "too_hard"


class Ending(NamedTuple):
    """As the seat on turn sees it."""

    own: Tally
    other: Tally
    to_beat: Play | None = None

    def choices(self) -> list[Play | None]:
        return [*options(self.own, self.to_beat, strict=False), *[None] * (self.to_beat is not None)]

    def after(self, play: Play | None) -> Self:
        return type(self)(self.other, self.own - (play.cards if play else 0), play)

    def is_won(self) -> bool:
        if not self.other:
            return False
        led = (
            (KINDS.index(self.to_beat.kind), self.to_beat.length, self.to_beat.top)
            if self.to_beat
            else (0, 0, 0)
        )
        verdict: int = _kernel().solve_two_hands(c_uint64(self.own), c_uint64(self.other), *led, MOST_NODES)
        if verdict < 0:
            raise TooHardError("those hands take too long to solve")
        return bool(verdict)

    def winning_play(self) -> Play | None:
        """For a seat that wins. The longest such play."""
        longest_first = sorted(self.choices(), key=lambda play: -size(play.cards) if play else 0)
        return next(play for play in longest_first if not self.after(play).is_won())

    def share_that_wins(self) -> float:
        choices = self.choices()
        return sum(not self.after(play).is_won() for play in choices) / len(choices)

    def best_play(self) -> Play | None:
        """A seat that must lose leaves its rival the most ways to go wrong."""
        if self.is_won():
            return self.winning_play()
        if size(self.own) + size(self.other) > MOST_CARDS + 4:  # too many to try every answer
            return self.choices()[0]
        return min(self.choices(), key=lambda play: self.after(play).share_that_wins())


class EndgameView(Struct, frozen=True):
    hands: tuple[Cards, Cards]  # the player's first
    plays: tuple[Played, ...]


class EndgameQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    position: Annotated[str, Meta(max_length=200)]
    actions: Annotated[list[str], Meta(max_length=60)]


def attempt(position: str, actions: Sequence[str]) -> Attempt:
    held, plays = _dealt(position), []
    now = Ending(tally_of(held[0]), tally_of(held[1]))
    for action in actions:
        if not (now.own and now.other):
            raise MalformedError("the hand is over")
        for seat in (0, 1):
            cards, play = _read(held[seat], now, _action(now.best_play()) if seat else action)
            held[seat] -= cards
            plays.append(Played(seat, cards_of(cards)))
            now = now.after(play)
            if not held[seat]:
                break
    status: Status = "solved" if not held[0] else "open" if held[1] else "failed"
    hint = _action(now.winning_play()) if status == "open" and now.is_won() else None
    return Attempt(EndgameView((cards_of(held[0]), cards_of(held[1])), tuple(plays)), status, hint)


def _dealt(position: str) -> list[Holding]:
    """From each hand's ranks, with a slash between."""
    left, hands = holding(FULL_DECK), []
    for ranks in position.split("/", 1):
        if isinstance(cards := pick(left, read_names(ranks)), Refusal) or cards.bit_count() > MOST_CARDS:
            raise MalformedError(f"{quote(ranks)} is not a hand of 1 to {MOST_CARDS} cards from one deck")
        left -= cards
        hands.append(cards)
    if len(hands) != 2:
        raise MalformedError("there must be two hands")
    return hands


def _read(held: Holding, now: Ending, action: str) -> tuple[Holding, Play | None]:
    if (named := understand(action)) == "pass" and now.to_beat is not None:
        return 0, None
    if (
        isinstance(named, Named)
        and not isinstance(cards := pick(held, named), Refusal)
        and isinstance(play := judge(tally_of(cards), now.to_beat, strict=False), Play)
    ):
        return cards, play
    raise MalformedError(f"{quote(action)} cannot be played there")


def _action(play: Play | None) -> str:
    return by_ranks(play.cards) if play else "pass"


@cache
def _kernel() -> CDLL:
    return load_kernel(Path(shedding.__file__).with_name("kernel"))


PUZZLES = Puzzles(Path(__file__).with_name("puzzles.txt"), attempt, EndgameView)
STUDY = Study(EndgameQuestion, lambda asked: attempt(asked.position, asked.actions), Attempt)
