"""One hand of Pao De Kuai: everything about it, and the part that one seat may know."""

from msgspec import Struct

from kinghall.games.cards import PLAIN_DECK, Cards
from kinghall.games.deal import check_supply
from kinghall.games.paodekuai.plays import Turn, reading
from kinghall.games.paodekuai.view import Options, PaodekuaiView
from kinghall.games.rules import MalformedError, Seat, Setup
from kinghall.games.shedding.holding import Holding, cards_of, holding, tally_of
from kinghall.games.shedding.play import Play
from kinghall.games.shedding.turns import Played, read_back

DECK: Cards = tuple(card for card in PLAIN_DECK if card not in ("2h", "2c", "2d", "As"))
DEALT_EACH = 16
SEAT_COUNTS = range(2, 4)


class Hand(Struct, frozen=True, kw_only=True, gc=False):
    options: Options
    base: int
    stacks: tuple[int, ...] | None
    holdings: tuple[Holding, ...]
    on_turn: Seat
    plays: tuple[Played, ...] = ()
    to_beat: Play | None = None

    @property
    def held(self) -> tuple[Cards, ...]:
        """Each seat's cards, low to high."""
        return tuple(map(cards_of, self.holdings))

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(int.bit_count, self.holdings))

    @property
    def next_seat(self) -> Seat:
        return (self.on_turn + 1) % len(self.holdings)

    @property
    def is_over(self) -> bool:
        return 0 in self.holdings

    @property
    def turn(self) -> Turn:
        next_has_one = self.holdings[self.next_seat].bit_count() == 1
        return Turn(tally_of(self.holdings[self.on_turn]), self.to_beat, next_has_one, self.options)


def piles(setup: Setup[Options]) -> tuple[Holding, ...]:
    """Sixteen cards off the top for each seat in turn. With two seats, the rest are never looked at."""
    starts = range(0, DEALT_EACH * setup.seats, DEALT_EACH)
    return tuple(holding(setup.deck[start : start + DEALT_EACH]) for start in starts)


def deal(setup: Setup[Options]) -> Hand:
    if setup.seats not in SEAT_COUNTS or (setup.stacks is not None and len(setup.stacks) != setup.seats):
        raise MalformedError("Pao De Kuai has two or three seats")
    check_supply(setup.deck, DECK)
    if len(setup.deck) < DEALT_EACH * setup.seats:
        raise MalformedError(f"Pao De Kuai needs {DEALT_EACH} cards for each seat")
    held = piles(setup)
    first = _holder_of_the_lowest_card(held) if setup.first is None else setup.first
    if not 0 <= first < setup.seats:
        raise MalformedError(f"there is no seat {first} to lead")
    return Hand(options=setup.options, base=setup.base, stacks=setup.stacks, holdings=held, on_turn=first)


def seen_from(hand: Hand, seat: Seat | None) -> PaodekuaiView:
    return PaodekuaiView(
        seat=seat,
        options=hand.options,
        base=hand.base,
        hand=() if seat is None else cards_of(hand.holdings[seat]),
        counts=hand.counts,
        plays=hand.plays,
        revealed=hand.held if hand.is_over else (),
    )


def plays_made(table: Hand | PaodekuaiView) -> list[tuple[Seat, Play]]:
    return list(read_back(table.plays, lambda cards, to_beat: reading(cards, to_beat, table.options)))


def _holder_of_the_lowest_card(held: tuple[Holding, ...]) -> Seat:
    return min(range(len(held)), key=lambda seat: DECK.index(cards_of(held[seat])[0]))
