"""One hand of Dou Dizhu: everything about it, and the part that one seat may know."""

from msgspec import Struct

from kinghall.games.cards import FULL_DECK, Cards, low_to_high
from kinghall.games.doudizhu.bidding import SEATS, Bids
from kinghall.games.doudizhu.view import DoudizhuView, Options, Phase
from kinghall.games.game import MalformedError, Seat, Setup
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Tally, tally
from kinghall.games.shedding.turns import Played

DEALT_EACH = 17
KITTY_SIZE = 3

_EVERY_CARD = frozenset(FULL_DECK)


class Hand(Struct, frozen=True, kw_only=True):
    options: Options
    base: int
    stacks: tuple[int, ...] | None
    first: Seat
    voids: int  # the void hands in a row before this one
    held: tuple[Cards, ...]  # low to high
    tallies: tuple[Tally, ...]  # of `held`, kept so that no turn has to count the cards
    kitty: Cards
    turn: Seat
    phase: Phase = "bidding"
    bids: Bids = ()
    landlord: Seat | None = None
    answers: tuple[bool | None, ...] = (None,) * SEATS  # to doubling
    plays: tuple[Played, ...] = ()
    to_beat: Play | None = None

    @property
    def strict(self) -> bool:
        return self.options.extras == "strict"

    @property
    def doubles(self) -> tuple[bool, ...]:
        """Empty until all have answered."""
        return () if None in self.answers else tuple(map(bool, self.answers))


def piles(deck: Cards) -> tuple[tuple[Cards, ...], Cards]:
    """Seventeen cards off the top for each seat in turn, and the last three face down."""
    hands = tuple(low_to_high(deck[DEALT_EACH * seat : DEALT_EACH * (seat + 1)]) for seat in range(SEATS))
    return hands, deck[-KITTY_SIZE:]


def deal(setup: Setup[Options]) -> Hand:
    if setup.seats != SEATS or (setup.stacks is not None and len(setup.stacks) != SEATS):
        raise MalformedError(f"Dou Dizhu has {SEATS} seats")
    if len(setup.deck) != len(FULL_DECK) or set(setup.deck) != _EVERY_CARD:
        raise MalformedError("Dou Dizhu needs each of the 54 cards once")
    first = setup.first or 0
    if not 0 <= first < SEATS:
        raise MalformedError(f"there is no seat {first} to bid first")
    held, kitty = piles(setup.deck)
    return Hand(
        options=setup.options,
        base=setup.base,
        stacks=setup.stacks,
        first=first,
        voids=int(setup.carry.get("voids", 0)),
        held=held,
        tallies=tuple(map(tally, held)),
        kitty=kitty,
        turn=first,
    )


def seen_from(hand: Hand, seat: Seat | None) -> DoudizhuView:
    crowned = hand.landlord is not None
    return DoudizhuView(
        seat=seat,
        options=hand.options,
        base=hand.base,
        phase=hand.phase,
        hand=() if seat is None else hand.held[seat],
        counts=tuple(map(len, hand.held)),
        bids=hand.bids,
        landlord=hand.landlord,
        kitty=hand.kitty if crowned else (),
        answered=tuple(answer is not None for answer in hand.answers),
        doubles=hand.doubles,
        plays=hand.plays,
        revealed=hand.held if crowned and hand.phase == "over" else (),
    )
