"""One hand of Sichuan Mahjong: everything about it, and the part that one seat may know."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from kinghall.games.deal import check_supply
from kinghall.games.mahjong.sets import Meld
from kinghall.games.mahjong.tiles import COPIES, KINDS, Suit, Tile, Tiles, in_order
from kinghall.games.rules import Event, MalformedError, Seat, Setup, Told
from kinghall.games.sichuan.view import Discard, Options, Paid, Phase, Revealed, SichuanView, Value, Won

SEATS = 4
DEALT_EACH = 13
TILES: Tiles = in_order(KINDS * COPIES)
WALL = len(TILES) - SEATS * DEALT_EACH - 1
# Shuffled with the tiles, so that the checked deal also draws the way of the swap. The topmost counts.
LOTS = ("L1", "L2", "L3")
DECK = TILES + LOTS


class Player(Struct, frozen=True):
    held: Tiles
    melds: tuple[Meld, ...] = ()
    given: Tiles = ()
    received: Tiles = ()
    void: Suit | None = None
    choices: tuple[str, ...] = ()  # what it may do now, other than discard
    answer: str | None = None  # to the tile on offer
    let_go: int = 0  # 过手胡: the most that it has declined since it last drew
    has_won: bool = False
    net: int = 0
    kongs: tuple[tuple[Paid, ...], ...] = ()  # what each really earned, while that can be taken back

    def holds_void(self) -> bool:
        return any(tile[1] == self.void for tile in self.held)


class Hand(Struct, frozen=True, kw_only=True):
    options: Options
    base: int
    stacks: tuple[int, ...] | None
    dealer: Seat
    swap_to: int
    wall: Tiles
    players: tuple[Player, ...]
    phase: Phase
    turn: Seat
    drawn: Tile | None = None  # None after a pung
    after_kong: bool = False  # the seat on turn last drew a replacement
    draws: str = ""
    discards: tuple[Discard, ...] = ()
    wins: tuple[Won, ...] = ()
    values: tuple[Value, ...] = ()
    payments: tuple[Paid, ...] = ()
    next_dealer: Seat | None = None
    told: tuple[Told, ...] = ()  # during a step, what it has to tell

    def with_player(self, seat: Seat, **changes: Any) -> Self:
        players = (*self.players[:seat], replace(self.players[seat], **changes), *self.players[seat + 1 :])
        return replace(self, players=players)

    def telling(self, event: Event, only: Seat | None = None) -> Self:
        return replace(self, told=(*self.told, Told(event, None if only is None else frozenset({only}))))

    def is_in_play(self, seat: Seat) -> bool:
        return self.options.mode == "river" or not self.players[seat].has_won

    def rivals(self, seat: Seat) -> list[Seat]:
        """The others who are in play, in turn order from the seat."""
        return [other for other in after(seat) if self.is_in_play(other)]

    @property
    def revealed(self) -> Revealed:
        return Revealed(
            tuple(one.held for one in self.players), tuple(one.given for one in self.players), self.values
        )


def after(seat: Seat) -> list[Seat]:
    return [(seat + step) % SEATS for step in range(1, SEATS)]


def piles(deck: Tiles, dealer: Seat) -> tuple[tuple[Tiles, ...], Tiles]:
    """Thirteen for each seat, one more for the dealer, and the wall."""
    tiles = [tile for tile in deck if tile not in LOTS]
    hands = [tiles[seat * DEALT_EACH : (seat + 1) * DEALT_EACH] for seat in range(SEATS)]
    hands[dealer].append(tiles[SEATS * DEALT_EACH])
    return tuple(map(in_order, hands)), tuple(tiles[-WALL:])


def drawn_swap(deck: Tiles) -> int:
    return next((int(lot[1]) for lot in deck if lot in LOTS), 1)


def deal(setup: Setup[Options]) -> Hand:
    if setup.seats != SEATS or (setup.stacks is not None and len(setup.stacks) != SEATS):
        raise MalformedError("Sichuan Mahjong has four seats")
    check_supply(setup.deck, DECK)
    if sum(tile not in LOTS for tile in setup.deck) < len(TILES):
        raise MalformedError(f"Sichuan Mahjong needs all {len(TILES)} tiles")
    if not 0 <= (dealer := setup.first or 0) < SEATS:
        raise MalformedError(f"there is no seat {dealer} to deal")
    hands, wall = piles(setup.deck, dealer)
    return Hand(
        options=setup.options,
        base=setup.base,
        stacks=setup.stacks,
        dealer=dealer,
        swap_to=drawn_swap(setup.deck),
        wall=wall,
        players=tuple(map(Player, hands)),
        phase="swap" if setup.options.swap else "void",
        turn=dealer,
    )


def has_chosen(hand: Hand, player: Player) -> bool:
    return bool(player.given if hand.phase == "swap" else player.void)


def seen_from(hand: Hand, seat: Seat | None) -> SichuanView:
    own, is_playing = Player(()) if seat is None else hand.players[seat], hand.phase not in ("swap", "void")
    return SichuanView(
        seat=seat,
        options=hand.options,
        base=hand.base,
        dealer=hand.dealer,
        swap_to=hand.swap_to,
        phase=hand.phase,
        turn=hand.turn,
        chosen=tuple(has_chosen(hand, one) for one in hand.players),
        voids=tuple(one.void for one in hand.players if one.void and is_playing),
        counts=tuple(len(one.held) for one in hand.players),
        melds=tuple(one.melds for one in hand.players),
        discards=hand.discards,
        draws=hand.draws,
        wins=hand.wins,
        payments=hand.payments,
        revealed=hand.revealed if hand.phase == "over" else None,
        hand=own.held,
        drawn=hand.drawn if seat == hand.turn and hand.phase == "turn" else None,
        given=own.given,
        received=own.received,
        void=own.void,
        choices=own.choices,
    )
