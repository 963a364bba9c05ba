"""One hand of Dou Dizhu: everything about it, and the part that one seat may know."""

from msgspec import Struct

from kinghall.games.cards import FULL_DECK, RANKS, Cards
from kinghall.games.doudizhu.bidding import SEATS, Bids
from kinghall.games.doudizhu.view import DoudizhuView, Opened, Options, Phase
from kinghall.games.rules import MalformedError, Seat, Setup
from kinghall.games.shedding.holding import Holding, cards_of, holding, tally_of
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.tally import Rank, Tally
from kinghall.games.shedding.turns import Played

DEALT_EACH = 17
KITTY_SIZE = 3

_EVERY_CARD = frozenset(FULL_DECK)


class Hand(Struct, frozen=True, kw_only=True, gc=False):
    turn: Seat
    plays: tuple[Played, ...] = ()
    to_beat: Play | None = None
    unplayed: Holding = holding(FULL_DECK)
    kinds: tuple[str, ...] = ()  # of `plays`, without the passes
    phase: Phase = "bidding"
    bids: Bids = ()
    landlord: Seat | None = None
    answers: tuple[bool | None, ...] = (None,) * SEATS  # to doubling
    dealt: tuple[Holding, ...]  # with the kitty, once the landlord has it
    strict: bool  # of `options`
    options: Options
    base: int
    stacks: tuple[int, ...] | None
    first: Seat
    voids: int  # the void hands in a row before this one
    kitty: Cards
    wild: Rank | None
    opened: tuple[Opened, ...] = ()

    @property
    def holdings(self) -> list[Holding]:
        return [cards & self.unplayed for cards in self.dealt]

    @property
    def held(self) -> tuple[Cards, ...]:
        """Each seat's cards, low to high."""
        return tuple(map(cards_of, self.holdings))

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return tuple(map(tally_of, self.holdings))

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(int.bit_count, self.holdings))

    @property
    def doubles(self) -> tuple[bool, ...]:
        """Empty until all have answered."""
        return () if None in self.answers else tuple(map(bool, self.answers))


def piles(deck: Cards) -> tuple[tuple[Holding, ...], Cards]:
    """Seventeen cards off the top for each seat in turn, and the last three face down."""
    hands = tuple([holding(deck[DEALT_EACH * seat : DEALT_EACH * (seat + 1)]) for seat in range(SEATS)])
    return hands, deck[-KITTY_SIZE:]


def deal(setup: Setup[Options]) -> Hand:
    if setup.seats != SEATS or (setup.stacks is not None and len(setup.stacks) != SEATS):
        raise MalformedError(f"Dou Dizhu has {SEATS} seats")
    if len(setup.deck) != len(FULL_DECK) or set(setup.deck) != _EVERY_CARD:
        raise MalformedError("Dou Dizhu needs each of the 54 cards once")
    first = setup.first or 0
    if not 0 <= first < SEATS:
        raise MalformedError(f"there is no seat {first} to bid first")
    dealt, kitty = piles(setup.deck)
    return Hand(
        options=setup.options,
        strict=setup.options.extras == "strict",
        base=setup.base,
        stacks=setup.stacks,
        first=first,
        voids=int(setup.carry.get("voids", 0)),
        dealt=dealt,
        kitty=kitty,
        wild=_wild_of(setup) if setup.options.wild else None,
        turn=first,
    )


def _wild_of(setup: Setup[Options]) -> Rank:
    if (rank := setup.carry.get("wild")) not in tuple(RANKS):
        raise MalformedError("under the option `wild`, `wild` must name a rank from 3 to 2")
    return RANKS.index(str(rank))


def seen_from(hand: Hand, seat: Seat | None) -> DoudizhuView:
    crowned = hand.landlord is not None
    return DoudizhuView(
        seat=seat,
        options=hand.options,
        base=hand.base,
        phase=hand.phase,
        hand=() if seat is None else cards_of(hand.dealt[seat] & hand.unplayed),
        counts=hand.counts,
        bids=hand.bids,
        landlord=hand.landlord,
        kitty=hand.kitty if crowned else (),
        wild=RANKS[hand.wild] if crowned and hand.wild is not None else "",
        opened=hand.opened,
        answered=tuple([answer is not None for answer in hand.answers]),
        doubles=hand.doubles,
        plays=hand.plays,
        revealed=hand.held if crowned and hand.phase == "over" else (),
    )
