"""One game of Xiangqi, which the hall calls a hand."""

from msgspec import Struct
from msgspec.structs import replace

from kinghall.games.rules import MalformedError, Result, Seat, Setup
from kinghall.games.stakes import limit
from kinghall.games.xiangqi import repetition
from kinghall.games.xiangqi.board import EMPTY, Move, in_check, legal_moves, spell
from kinghall.games.xiangqi.position import OPENING, Position, read_fen
from kinghall.games.xiangqi.view import REVISION, Caution, Offer, Options, Outcome, Ply, XiangqiView

SEATS = 2
QUIET_PLIES = 120  # sixty moves each
CONTEST_PLIES = 20  # a game that is given up or agreed sooner was not really played
COUNTERS = ("captures", "checks", "mates", "draws")


class Hand(Struct, frozen=True, kw_only=True):
    setup: Setup[Options]
    revision: int
    positions: tuple[Position, ...]  # one more than the moves
    choices: tuple[Move, ...]
    moves: tuple[Move, ...] = ()
    plies: tuple[Ply, ...] = ()
    decision: int = 0  # rises with each move and each take-back
    offers: tuple[Offer, ...] = ()
    offer: Offer | None = None
    caution: Caution | None = None
    outcome: Outcome | None = None

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def spelled_choices(self) -> str:
        return " ".join(map(spell, self.choices))


def set_up(setup: Setup[Options]) -> Hand:
    if setup.seats != SEATS:
        raise MalformedError(f"this game has {SEATS} seats, not {setup.seats}")
    start = read_fen(setup.carry.get("fen", OPENING))
    if setup.first not in (None, start.turn):
        raise MalformedError("`first` must be the side to move: seat 0 is red")
    choices = tuple(legal_moves(start.board, start.turn))
    hand = Hand(setup=setup, revision=setup.revision or REVISION, positions=(start,), choices=choices)
    return replace(hand, choices=(), outcome=outcome) if (outcome := ending(hand)) else hand


def ending(hand: Hand) -> Outcome | None:
    """What the board itself decides."""
    board, turn, quiet, _ = hand.position
    if not hand.choices:
        return Outcome(1 - turn, "mate" if in_check(board, turn) else "stalemate")
    return repetition.judge(hand.positions, hand.moves, hand.revision) or (
        Outcome(None, "sixty_moves") if quiet >= QUIET_PLIES else None
    )


def seen_from(hand: Hand, seat: Seat | None) -> XiangqiView:
    return XiangqiView(
        seat=seat,
        revision=hand.revision,
        options=hand.setup.options,
        start=hand.positions[0].fen(),
        plies=hand.plies,
        fen=hand.position.fen(),
        choices=hand.spelled_choices,
        offers=hand.offers,
        offer=hand.offer,
        caution=hand.caution,
        outcome=hand.outcome,
    )


def score(hand: Hand, outcome: Outcome) -> Result:
    """The loser pays the winner the base. A draw has no first place, so that it counts as nobody's win."""
    seats, base, winner = range(SEATS), hand.setup.base, outcome.winner
    gains = [0 if winner is None else base if seat == winner else -base for seat in seats]
    was_contest = len(hand.moves) >= CONTEST_PLIES or outcome.reason in ("mate", "stalemate")
    return Result(
        net=limit(gains, hand.setup.stacks),
        sides=tuple(seats),
        places=tuple(1 if seat == winner else 2 for seat in seats),
        reason=outcome.reason,
        counters=tuple(_counters(hand, outcome, seat) for seat in seats),
        unplayed=frozenset(() if was_contest else seats),
    )


def _counters(hand: Hand, outcome: Outcome, seat: Seat) -> dict[str, int]:
    own = [ply for ply in range(len(hand.moves)) if hand.positions[ply].turn == seat]
    return {
        "captures": sum(hand.positions[ply].board[hand.moves[ply][1]] != EMPTY for ply in own),
        "checks": sum(hand.plies[ply].check for ply in own),
        "mates": int(outcome.winner == seat and outcome.reason in ("mate", "stalemate")),
        "draws": int(outcome.winner is None),
    }
