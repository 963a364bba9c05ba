"""One hand of Shengji: everything about it, and the part that one seat may know."""

from msgspec import Struct

from kinghall.games.cards import Card, Cards
from kinghall.games.deal import check_supply
from kinghall.games.rules import Carry, Draw, MalformedError, Seat, Setup
from kinghall.games.shengji.climb import Climb, read_climb
from kinghall.games.shengji.order import Order, order_of
from kinghall.games.shengji.view import DEALT_EACH, KITTY, Bid, Misthrown, Options, Played, ShengjiView, Taken
from kinghall.games.two_decks import CARDS, LEVELS, SEATS, read_level


class Hand(Struct, frozen=True, kw_only=True):
    options: Options
    base: int
    stacks: tuple[int, ...] | None
    climb: Climb | None
    level: str
    piles: tuple[Cards, ...]  # each seat's cards, in the order in which they come
    kitty: Cards
    first: Seat  # deals, if nothing else says who does
    dealer: Seat | None
    held: tuple[Cards, ...]
    dealt: int = 1
    bids: tuple[Bid, ...] = ()
    content: frozenset[Seat] = frozenset()  # at the last call: the seats that let the bid stand
    actions: tuple[int, ...] = (0,) * SEATS  # how many each seat has taken, which numbers its prompts
    trump: str | None = None
    turned: Card | None = None
    bottom: Cards = ()
    plays: tuple[Played, ...] = ()
    tricks: tuple[Taken, ...] = ()
    misthrows: tuple[Misthrown, ...] = ()

    @property
    def is_over(self) -> bool:
        return not any(self.held)

    @property
    def order(self) -> Order:
        assert self.trump is not None
        return order_of(self.level, self.trump)

    @property
    def trick(self) -> tuple[Played, ...]:
        """So far."""
        return self.plays[SEATS * len(self.tricks) :]

    @property
    def on_turn(self) -> Seat:
        """Once the bidding is over."""
        assert self.dealer is not None
        return ((self.tricks[-1].seat if self.tricks else self.dealer) + len(self.trick)) % SEATS


def piles(deck: Cards) -> tuple[Cards, ...]:
    return tuple(deck[seat * DEALT_EACH : (seat + 1) * DEALT_EACH] for seat in range(SEATS))


def drawing(options: Options, deck: Cards, draw: Draw) -> tuple[Cards, Carry]:
    return deck, {} if options.climb else {"level": LEVELS[draw(len(LEVELS))]}


def deal(setup: Setup[Options]) -> Hand:
    """Each seat's first card."""
    if setup.seats != SEATS or (setup.stacks is not None and len(setup.stacks) != SEATS):
        raise MalformedError("Shengji has four seats")
    check_supply(setup.deck, CARDS)
    if len(setup.deck) < len(CARDS):
        raise MalformedError(f"Shengji needs {DEALT_EACH} cards for each seat, and {KITTY} more")
    if not 0 <= (first := setup.first or 0) < SEATS:
        raise MalformedError(f"there is no seat {first} to deal")
    options = setup.options
    climb = read_climb(setup.carry, has_stops=options.stops) if options.climb else None
    return Hand(
        options=options,
        base=setup.base,
        stacks=setup.stacks,
        climb=climb,
        level=climb.level if climb else read_level(setup.carry),
        piles=piles(setup.deck),
        kitty=setup.deck[-KITTY:],
        first=first,
        dealer=climb.dealer if climb else None,
        held=tuple(pile[:1] for pile in piles(setup.deck)),
    )


def seen_from(hand: Hand, seat: Seat | None) -> ShengjiView:
    has_kitty = hand.trump is not None and seat == hand.dealer
    return ShengjiView(
        seat=seat,
        options=hand.options,
        base=hand.base,
        level=hand.level,
        levels=hand.climb.levels if hand.climb else (),
        dealer=hand.dealer,
        dealt=hand.dealt,
        bids=hand.bids,
        trump=hand.trump,
        turned=hand.turned,
        kitty=hand.kitty if has_kitty else (),
        bottom=hand.bottom if has_kitty or hand.is_over else (),
        hand=() if seat is None else hand.held[seat],
        counts=tuple(map(len, hand.held)),
        plays=hand.plays,
        tricks=hand.tricks,
        misthrows=hand.misthrows,
    )
