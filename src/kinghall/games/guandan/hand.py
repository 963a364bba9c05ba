"""One hand of Guandan: everything about it, and the part that one seat may know."""

from msgspec import Struct

from kinghall.games.cards import Cards, low_to_high
from kinghall.games.deal import check_supply
from kinghall.games.guandan import tribute
from kinghall.games.guandan.climb import Climb, read_climb
from kinghall.games.guandan.plays import Play
from kinghall.games.guandan.view import REVISION, Gave, GuandanView, Laid, Options, standing
from kinghall.games.rules import MalformedError, Seat, Setup
from kinghall.games.two_decks import CARDS, LEVELS, SEATS

DEALT_EACH = 27
# Shuffled with the cards, so that the checked deal draws the level too. The topmost counts.
LOTS: Cards = tuple("L" + level for level in LEVELS)
DECK = CARDS + LOTS


class Hand(Struct, frozen=True, kw_only=True):
    revision: int
    options: Options
    base: int
    stacks: tuple[int, ...] | None
    climb: Climb | None
    level: str
    held: tuple[Cards, ...]
    on_turn: Seat  # to play, once any dues are paid
    dues: tuple[tuple[Seat, Seat], ...]
    resisters: tuple[Seat, ...]
    gifts: tuple[Gave, ...] = ()
    plays: tuple[Laid, ...] = ()
    to_beat: Play | None = None
    out: tuple[Seat, ...] = ()
    is_over: bool = False

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.held))

    @property
    def awaited_dues(self) -> dict[Seat, int]:
        """For each seat that must give now, its place in `dues`. Every tribute comes before any return."""
        if len(self.gifts) == len(self.dues):
            return {}
        half, given = len(self.dues) // 2, {gift.seat for gift in self.gifts}
        places = range(half) if len(self.gifts) < half else range(half, len(self.dues))
        owed = [(self.dues[place][0], place) for place in places if self.dues[place][0] not in given]
        return dict(owed[:1] if self.revision == 1 else sorted(owed))

    def giveable(self, seat: Seat) -> Cards:
        return tribute.giveable(self.held[seat], self.level, len(self.gifts), len(self.dues), self.revision)

    @property
    def standing(self) -> Laid | None:
        return standing(self.plays, self.counts)


def piles(deck: Cards) -> tuple[Cards, ...]:
    cards = [card for card in deck if card not in LOTS]
    return tuple(low_to_high(cards[seat * DEALT_EACH : (seat + 1) * DEALT_EACH]) for seat in range(SEATS))


def drawn_level(deck: Cards) -> str:
    return next((card[1] for card in deck if card in LOTS), LEVELS[0])


def deal(setup: Setup[Options]) -> Hand:
    if setup.seats != SEATS or (setup.stacks is not None and len(setup.stacks) != SEATS):
        raise MalformedError("Guandan has four seats")
    check_supply(setup.deck, DECK)
    held = piles(setup.deck)
    if len(held[-1]) < DEALT_EACH:
        raise MalformedError(f"Guandan needs {DEALT_EACH} cards for each seat")
    if not 0 <= (first := setup.first or 0) < SEATS:
        raise MalformedError(f"there is no seat {first} to lead")
    climb = read_climb(setup.carry) if setup.options.climb else None
    level, last_out = (climb.level, climb.out) if climb else (drawn_level(setup.deck), ())
    dues = tribute.dues(held, last_out, level)
    return Hand(
        revision=setup.revision or REVISION,
        options=setup.options,
        base=setup.base,
        stacks=setup.stacks,
        climb=climb,
        level=level,
        held=held,
        on_turn=dues[0][0] if dues else last_out[0] if last_out else first,
        dues=dues,
        resisters=tribute.resisters(held, last_out),
    )


def seen_from(hand: Hand, seat: Seat | None) -> GuandanView:
    return GuandanView(
        seat=seat,
        revision=hand.revision,
        options=hand.options,
        base=hand.base,
        level=hand.level,
        levels=hand.climb.levels if hand.climb else (),
        dues=hand.dues,
        gifts=hand.gifts,
        resisters=hand.resisters,
        hand=() if seat is None else hand.held[seat],
        counts=hand.counts,
        plays=hand.plays,
        out=hand.out,
        revealed=hand.held if hand.is_over else (),
    )
