"""What a seat can work out about the table when it is its turn."""

from dataclasses import dataclass
from math import prod

from kinghall.games.cards import Cards
from kinghall.games.game import Seat
from kinghall.games.paodekuai.hand import DECK, plays_made
from kinghall.games.paodekuai.plays import Turn
from kinghall.games.paodekuai.view import PaodekuaiView
from kinghall.games.shedding.odds import chance_of_answer
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import TWO, Rank, Tally, from_rank, tally


@dataclass(frozen=True)
class Rival:
    seat: Seat
    cards: int
    cannot_beat: tuple[Play, ...]  # under 有牌必管 a pass is the truth

    @property
    def ceiling(self) -> Rank:
        """The highest rank that it may hold."""
        return min((play.top for play in self.cannot_beat if play.kind == "single"), default=TWO)

    def chance_to_answer(self, play: Play, unseen: Tally) -> float:
        if any(play.matches(passed) and play.top >= passed.top for passed in self.cannot_beat):
            return 0
        return chance_of_answer(play, unseen - from_rank(unseen, self.ceiling + 1), self.cards)


@dataclass(frozen=True)
class Situation:
    seat: Seat
    turn: Turn
    rivals: tuple[Rival, ...]
    unseen: Cards  # with two seats, the cards out of play are among them

    def chance_to_stand(self, play: Play) -> float:
        """That no rival can answer in kind. A bomb is too rare to plan around."""
        unseen = tally(self.unseen)
        return prod(1 - rival.chance_to_answer(play, unseen) for rival in self.rivals)


def size_up(view: PaodekuaiView, *, counts_cards: bool) -> Situation:
    assert view.seat is not None
    made = plays_made(view)
    to_beat = made[-1][1] if made and made[-1][0] != view.seat else None
    next_has_one = view.counts[(view.seat + 1) % len(view.counts)] == 1
    seen = {*view.hand, *(card for turn in view.plays if counts_cards for card in turn.cards)}
    passes = _passes(view, made) if counts_cards and view.options.must_beat else []
    rivals = (
        Rival(seat, cards, tuple(play for by, play in passes if by == seat))
        for seat, cards in enumerate(view.counts)
        if seat != view.seat
    )
    turn = Turn(tally(view.hand), to_beat, next_has_one, view.options)
    return Situation(view.seat, turn, tuple(rivals), tuple(card for card in DECK if card not in seen))


def _passes(view: PaodekuaiView, made: list[tuple[Seat, Play]]) -> list[tuple[Seat, Play]]:
    """Who passed, and on what."""
    passes, plays_so_far = [], 0
    for turn in view.plays:
        if turn.cards:
            plays_so_far += 1
        else:
            passes.append((turn.seat, made[plays_so_far - 1][1]))
    return passes
