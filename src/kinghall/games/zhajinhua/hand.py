"""A Zha Jin Hua hand: the deal, and what each seat may know of it."""

from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from kinghall.games.cards import Cards
from kinghall.games.rules import MalformedError, Seat, Setup
from kinghall.games.zhajinhua.ranking import Strength, strength
from kinghall.games.zhajinhua.view import Bettor, Compared, Move, Options, ZhajinhuaView

SEAT_COUNTS = range(2, 6)
DEALT_EACH = 3

# The others all left; or a showdown after an all-in, after the last round, or for a seat that cannot pay.
Ending: TypeAlias = Literal["last", "all_in", "rounds", "short"]


class Hand(Struct, frozen=True, kw_only=True):
    options: Options
    base: int
    dealer: Seat
    cards: tuple[Cards, ...]
    bettors: tuple[Bettor, ...]
    turn: Seat
    unit: int
    round: int = 1
    turns_taken: int = 0
    all_in: int | None = None
    moves: tuple[Move, ...] = ()
    ending: Ending | None = None
    winners: tuple[Seat, ...] = ()

    @property
    def live(self) -> list[Seat]:
        """In turn order from the dealer."""
        order = ((self.dealer + step) % len(self.bettors) for step in range(len(self.bettors)))
        return [seat for seat in order if self.bettors[seat].status == "live"]

    def strength(self, seat: Seat) -> Strength:
        return strength(self.cards[seat])

    def with_bettor(self, seat: Seat, **changes: object) -> Self:
        changed = replace(self.bettors[seat], **changes)
        return replace(self, bettors=(*self.bettors[:seat], changed, *self.bettors[seat + 1 :]))

    def may_know(self, viewer: Seat | None, seat: Seat) -> bool:
        """Whether the viewer may know the seat's cards. What is not named here stays secret for good."""
        if self.ending is None:
            return viewer == seat and self.bettors[seat].looked
        duels = [(move.seat, move.rival) for move in self.moves if isinstance(move, Compared)]
        in_showdown = self.ending != "last" and seat in self.live
        return viewer == seat or in_showdown or (viewer, seat) in duels or (seat, viewer) in duels


def deal(setup: Setup[Options]) -> Hand:
    """Every seat antes the base."""
    if setup.seats not in SEAT_COUNTS:
        raise MalformedError(f"Zha Jin Hua has two to five seats, not {setup.seats}")
    if setup.stacks is None:
        raise MalformedError("Zha Jin Hua needs `stacks`")
    if min(setup.stacks) < 2 * setup.base:
        raise MalformedError(f"each of `stacks` must be at least twice the base, which is {2 * setup.base}")
    dealer = setup.first or 0
    return Hand(
        options=setup.options,
        base=setup.base,
        dealer=dealer,
        cards=piles(setup),
        bettors=tuple(Bettor(left=stack - setup.base, paid=setup.base) for stack in setup.stacks),
        turn=dealer,
        unit=setup.base,
    )


def piles(setup: Setup[Options]) -> tuple[Cards, ...]:
    return tuple(setup.deck[seat * DEALT_EACH :][:DEALT_EACH] for seat in range(setup.seats))


def seen_from(hand: Hand, viewer: Seat | None) -> ZhajinhuaView:
    return ZhajinhuaView(
        seat=viewer,
        options=hand.options,
        base=hand.base,
        dealer=hand.dealer,
        round=hand.round,
        unit=hand.unit,
        all_in=hand.all_in,
        bettors=hand.bettors,
        moves=hand.moves,
        hands=tuple(cards if hand.may_know(viewer, seat) else () for seat, cards in enumerate(hand.cards)),
        winners=hand.winners,
    )
