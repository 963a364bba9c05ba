"""What a seat can work out about the table when it is its turn to play."""

from dataclasses import dataclass
from math import prod

from kinghall.games.cards import FULL_DECK
from kinghall.games.doudizhu.bidding import SEATS
from kinghall.games.doudizhu.history import plays_made
from kinghall.games.doudizhu.view import DoudizhuView
from kinghall.games.game import Seat
from kinghall.games.shedding.odds import chance_of_answer
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, tally

_DECK = tally(FULL_DECK)


@dataclass(frozen=True, kw_only=True)
class Situation:
    seat: Seat
    landlord: Seat
    strict: bool
    hand: Tally
    unseen: Tally  # what the other two may hold between them
    kitty_left: Tally  # the bottom cards that the landlord has not played
    counts: tuple[int, ...]
    to_beat: Play | None
    played_by: Seat  # whose play that is; a leader's own seat

    @property
    def next_seat(self) -> Seat:
        return (self.seat + 1) % SEATS

    @property
    def partner(self) -> Seat | None:
        others = (seat for seat in range(SEATS) if seat not in (self.seat, self.landlord))
        return None if self.seat == self.landlord else next(others)

    @property
    def enemy_counts(self) -> list[int]:
        if self.seat != self.landlord:
            return [self.counts[self.landlord]]
        return [cards for seat, cards in enumerate(self.counts) if seat != self.seat]

    def chance_to_stand(self, play: Play) -> float:
        """That no enemy can answer in kind. A bomb is too rare to plan around."""
        return prod(1 - chance_of_answer(play, self.unseen, cards) for cards in self.enemy_counts)


def size_up(view: DoudizhuView, *, counts_cards: bool) -> Situation:
    assert view.seat is not None
    assert view.landlord is not None
    strict = view.options.extras == "strict"
    made = list(plays_made(view.plays, strict))
    played_by = made[-1][0] if made else view.seat
    gone = {card for turn in view.plays for card in turn.cards} if counts_cards else set()
    return Situation(
        seat=view.seat,
        landlord=view.landlord,
        strict=strict,
        hand=tally(view.hand),
        unseen=_DECK - tally(view.hand) - tally(gone),
        kitty_left=tally(card for card in view.kitty if card not in gone),
        counts=view.counts,
        to_beat=None if played_by == view.seat else made[-1][1],
        played_by=played_by,
    )
